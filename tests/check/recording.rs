//! An instructor's own snapshots.

use std::fs;
use std::path::Path;

use predicates::str::contains;

use super::{RIGHT, binary, check, folder_with, nimm, summary};
use crate::common::has;

/// A recording exactly as format 1 was first written. It must open in every later release.
const FORMAT_1: &str = r#"{
  "format": 1,
  "games": [
    {
      "name": "quick",
      "printed": [
        "There are 20 stones left\nWould you like to remove 1 or 2 stones? ",
        "\nThere are 18 stones left\nWould you like to remove 1 or 2 stones? ",
        "\nGame over\n"
      ],
      "typed": ["2", "18"]
    }
  ]
}"#;

fn against_recording(folder: &Path, stage: &str, program: &str) -> String {
    summary(&check(
        folder,
        &["--stage", stage, "--snapshots", "own", program],
    ))
}

fn record(folder: &Path, extra: &[&str], solution: &str) -> assert_cmd::assert::Assert {
    let start = ["record", "--stage", "4", "--out", "own"];
    nimm(
        folder,
        &[&start, extra, &["--", "python3", solution]].concat(),
    )
}

#[test]
fn format_1_opens_however_it_was_saved() {
    for saved in [
        FORMAT_1.to_string(),
        format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n")),
    ] {
        let folder = folder_with(&[("own/stage1.json", &saved)]);
        assert_eq!(
            against_recording(folder.path(), "1", &binary("stage1-en")),
            "pass exact"
        );
        assert_eq!(
            against_recording(folder.path(), "1", &binary("stage1")),
            "fail rules wording"
        );
    }
}

#[test]
fn a_damaged_newer_or_missing_recording_says_what_to_do() {
    for (name, contents, advice) in [
        ("own/stage1.json", &FORMAT_1[..90], "nimm record"),
        (
            "own/stage1.json",
            &FORMAT_1.replace("\"2\", ", ""),
            "nimm record",
        ),
        (
            "own/stage1.json",
            &FORMAT_1.replace(": 1,", ": 2,"),
            "Update nimm",
        ),
        ("own/stage2.json", FORMAT_1, "nimm record --stage 1"),
    ] {
        let folder = folder_with(&[(name, contents)]);
        let arguments = [
            "check",
            "--stage",
            "1",
            "--snapshots",
            "own",
            &binary("stage1"),
        ];
        nimm(folder.path(), &arguments)
            .code(2)
            .stderr(contains(advice));
    }
}

#[test]
fn the_instructors_wording_becomes_the_exact_one_and_added_games_are_kept() {
    if !has("python3") {
        return;
    }
    let own = RIGHT.replace("stones left", "pebbles on the table");
    let folder = folder_with(&[("own.py", &own), ("handout.py", RIGHT)]);
    let folder = folder.path();
    record(folder, &["--game", "mine=7 2 2 2 2 2 2 2 2 2 2"], "own.py").success();
    record(folder, &[], "own.py")
        .success()
        .stdout(contains("Recorded 11 games"));
    assert_eq!(against_recording(folder, "4", "own.py"), "pass exact");
    assert_eq!(
        against_recording(folder, "4", "handout.py"),
        "fail rules wording"
    );

    let before = fs::read(folder.join("own/stage4.json")).unwrap();
    record(folder, &["--game", "short=1 2"], "own.py")
        .code(2)
        .stderr(contains("do not finish"));
    assert_eq!(fs::read(folder.join("own/stage4.json")).unwrap(), before);
}

#[test]
fn a_solution_in_words_that_the_referee_cannot_read_is_still_a_snapshot() {
    if has("python3") {
        let own = RIGHT.replace("wins!", "gewinnt!");
        let wrong = own.replace("Player {p} gewinnt", "Player {3 - p} gewinnt");
        let folder = folder_with(&[("own.py", &own), ("wrong.py", &wrong)]);
        record(folder.path(), &[], "own.py")
            .success()
            .stdout(contains("Warning"));
        assert_eq!(
            against_recording(folder.path(), "4", "own.py"),
            "pass exact"
        );
        let expected = "fail none differs-from-recording";
        assert_eq!(against_recording(folder.path(), "4", "wrong.py"), expected);
    }
}

#[test]
fn a_solution_that_crashes_records_nothing() {
    if has("python3") {
        let folder = folder_with(&[("own.py", &RIGHT.replace("n -= t", "n -= taken"))]);
        record(folder.path(), &[], "own.py")
            .code(2)
            .stderr(contains("NameError"));
        assert!(!folder.path().join("own").exists());
    }
}
