//! What the reports say, held to snapshots in both languages.

use super::{RIGHT, binary, check, folder_with, nimm};
use crate::common::{self, crate_root, has};

fn assert_report(name: &str, arguments: &[&str]) {
    for lang in ["tr", "en"] {
        let mut command = common::program("nimm");
        command
            .current_dir(crate_root().join("tests/class"))
            .env("NIMM_LANG", lang);
        let run = command.arg("check").args(arguments).assert();
        common::assert_snapshot(
            &format!("nimm-check/{name}.{lang}"),
            &format!("exit code {}", run.get_output().status.code().unwrap()),
            &format!("nimm check {}", arguments.join(" ")),
            &common::stdout(&run),
        );
    }
}

#[test]
fn a_mistake_is_named_with_its_game_its_line_and_its_replay() {
    if has("python3") {
        assert_report(
            "asks_only_once",
            &["--stage", "4", "bug_asks_again_once.py"],
        );
    }
}

#[test]
fn a_missing_space_is_made_visible() {
    if has("python3") {
        assert_report(
            "missing_space",
            &["--stage", "4", "--match", "exact", "text_no_blank_lines.py"],
        );
    }
}

#[test]
fn json_and_junit_keep_their_fields() {
    if !has("python3") {
        return;
    }
    for format in ["json", "junit"] {
        assert_report(
            format,
            &[
                "--stage",
                "4",
                "--format",
                format,
                "bug_zero_counts_as_two.py",
            ],
        );
    }
}

#[test]
fn the_report_speaks_the_students_language_unless_told_otherwise() {
    let stage3 = binary("stage3");
    let named = predicates::str::contains;
    nimm(crate_root(), &["check", "--stage", "4", &stage3])
        .code(1)
        .stdout(named("Kazananı duyurmuyor"));
    let in_english = ["check", "--stage", "4", "--lang", "en", &stage3];
    nimm(crate_root(), &in_english)
        .code(1)
        .stdout(named("No winner"));
}

#[test]
fn a_replay_shows_the_whole_game() {
    let replay = [
        "check",
        "--stage",
        "4",
        "--game",
        "sample",
        &binary("stage3-en"),
    ];
    let from_the_start = predicates::str::contains("There are 20 stones left");
    nimm(crate_root(), &replay).code(1).stdout(from_the_start);
}

#[test]
fn a_look_alike_letter_is_shown_by_its_code() {
    if has("python3") {
        let folder = folder_with(&[("n.py", &RIGHT.replace("stones left", "st\u{43e}nes left"))]);
        let report = check(folder.path(), &["--stage", "4", "n.py"]);
        assert!(
            report["mistakes"][0]["difference"]["actual"]
                .as_str()
                .unwrap()
                .contains("st<U+043E>nes")
        );
    }
}
