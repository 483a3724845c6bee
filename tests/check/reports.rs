//! What the reports say, held to snapshots in both languages.

use super::{binary, crate_root, has, nimm};

fn assert_report(name: &str, arguments: &[&str]) {
    for lang in ["tr", "en"] {
        let mut command = crate::common::program("nimm");
        command
            .current_dir(crate_root().join("tests/class"))
            .env("NIMM_LANG", lang);
        let run = command.arg("check").args(arguments).assert();
        let report = String::from_utf8_lossy(&run.get_output().stdout);
        insta::with_settings!({
            snapshot_path => "../snapshots/nimm-check",
            prepend_module_to_snapshot => false,
            description => format!("exit code {}", run.get_output().status.code().unwrap()),
        }, {
            let command = format!("nimm check {}", arguments.join(" "));
            insta::assert_snapshot!(format!("{name}.{lang}"), report, &command);
        });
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
    for format in ["json", "junit"].into_iter().filter(|_| has("python3")) {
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
