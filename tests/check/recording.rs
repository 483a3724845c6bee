//! An instructor's own snapshots.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use predicates::prelude::*;
use predicates::str::contains;

use super::{RIGHT, binary, check, folder_with, nimm, summary};
use crate::common::{edited, has};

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

/// Format 2, which must open in every later release too.
const FORMAT_2: &str = r#"{
  "format": 2,
  "rules": { "stones": 3, "max_take": 2, "last_wins": true },
  "answers": ["go"],
  "wordings": {
    "en": [
      {
        "name": "quick",
        "printed": ["Ready? ", "3 left. Player 1? ", "2 left. Player 2? ", "Player 2 wins\n"],
        "typed": ["go", "1", "2"]
      }
    ]
  }
}"#;

fn against_recording(folder: &Path, stage: &str, program: &str) -> String {
    summary(&check(
        folder,
        &["--stage", stage, "--snapshots", "own", program],
    ))
}

fn record(folder: &Path, extra: &[&str], solution: &str) -> assert_cmd::assert::Assert {
    let start = ["record", "--stage", "4", "--out", "own"];
    nimm(folder, &[&start, extra, &[solution]].concat())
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
            &FORMAT_1.replace(": 1,", ": 99,"),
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
        .stdout(contains("Recorded 20 games"));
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
fn format_2_brings_its_rules_and_its_answers() {
    if has("python3") {
        let own = "input('Ready? ')\nn, p = 3, 2\nwhile n > 0:\n    p, t = 3 - p, 0\n    \
            while t not in (1, 2): t = int(input(f'{n} left. Player {p}? '))\n    n -= t\nprint(f'Player {p} wins')";
        let folder = folder_with(&[("own/stage4.json", FORMAT_2), ("own.py", own)]);
        assert_eq!(
            against_recording(folder.path(), "4", "own.py"),
            "pass exact"
        );
        let other_rules = ["check", "--snapshots", "own", "--stones", "20", "own.py"];
        nimm(folder.path(), &other_rules)
            .code(2)
            .stderr(contains("--stones=3"));
    }
}

#[test]
fn a_recording_keeps_its_rules_and_a_wording_for_each_language() {
    if !has("python3") {
        return;
    }
    let english = edited(RIGHT, "n = 20", "n = 21");
    let turkish = edited(include_str!("../class/exact_tr.py"), "n = 20", "n = 21");
    let slip = edited(&english, "{p} wins", "{3 - p} wins");
    let folder = folder_with(&[
        ("class/en.py", &english),
        ("class/old.py", RIGHT),
        ("class/slip.py", &slip),
        ("class/tr.py", &turkish),
    ]);
    let folder = folder.path();
    record(folder, &[], "class/en.py")
        .code(2)
        .stderr(contains("--stones 21"));
    record(folder, &["--stones", "21"], "class/en.py").success();
    record(folder, &[], "class/tr.py")
        .success()
        .stdout(contains("en, tr"));

    nimm(
        folder,
        &[
            "grade",
            "class",
            "--stage",
            "4",
            "--snapshots",
            "own",
            "--csv",
            "grades.csv",
        ],
    )
    .success();
    let mut grades = csv::Reader::from_path(folder.join("grades.csv")).unwrap();
    let rows: Vec<BTreeMap<String, String>> = grades.deserialize().map(Result::unwrap).collect();
    let marks = Vec::from_iter(
        rows.iter()
            .map(|row| format!("{} {}", row["score"], row["mistakes"])),
    );
    assert_eq!(marks, ["100 ", "0 wrong-start", "75 wrong-winner", "100 "]);

    record(folder, &["--stones", "20"], "class/old.py")
        .success()
        .stdout(contains("stage4.json.old"));
    assert_eq!(against_recording(folder, "4", "class/old.py"), "pass exact");
    assert!(
        fs::read_to_string(folder.join("own/stage4.json.old"))
            .unwrap()
            .contains("Ortada 21")
    );
}

#[test]
fn a_recording_teaches_its_winning_line() {
    if has("python3") {
        let own = edited(
            &edited(RIGHT, "Player {p} wins!", "Wygrywa gracz {p}!"),
            "Player",
            "Gracz",
        );
        let (reworded, wrong) = (
            edited(&own, "stones left", "left"),
            edited(&own, "gracz {p}!", "gracz {3 - p}!"),
        );
        let folder = folder_with(&[
            ("own.py", &own),
            ("reworded.py", &reworded),
            ("wrong.py", &wrong),
        ]);
        let folder = folder.path();
        assert_eq!(
            summary(&check(folder, &["own.py"])),
            "unclear none unread-ending"
        );
        record(folder, &[], "own.py")
            .success()
            .stdout(contains("Warning").not());
        assert_eq!(against_recording(folder, "4", "own.py"), "pass exact");
        assert_eq!(
            against_recording(folder, "4", "reworded.py"),
            "fail rules wording"
        );
        assert_eq!(
            against_recording(folder, "4", "wrong.py"),
            "fail none wrong-winner"
        );
    }
}

#[test]
fn taking_two_from_one_stays_open_whichever_way_the_recording_goes() {
    if has("python3") {
        let refusing = include_str!("../class/exact_refuses_overdraw.py");
        let accepting = include_str!("../class/exact_tr.py");
        let folder = folder_with(&[("refusing.py", refusing), ("accepting.py", accepting)]);
        for (recorded, other) in [
            ("refusing.py", "accepting.py"),
            ("accepting.py", "refusing.py"),
        ] {
            record(folder.path(), &[], recorded).success();
            assert_eq!(against_recording(folder.path(), "4", other), "pass exact");
        }
    }
}

#[test]
fn a_solution_that_breaks_our_rules_is_still_a_snapshot() {
    if has("python3") {
        let own = edited(RIGHT, "p = 1", "p = 2");
        let folder = folder_with(&[("own.py", &own), ("ours.py", RIGHT)]);
        record(folder.path(), &[], "own.py")
            .success()
            .stdout(contains("Warning"));
        assert_eq!(
            against_recording(folder.path(), "4", "own.py"),
            "pass exact"
        );
        assert_eq!(
            against_recording(folder.path(), "4", "ours.py"),
            "fail none differs-from-recording"
        );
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
