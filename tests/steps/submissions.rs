//! An instructor checks and grades a step that tests judge.

use nimm::Lang;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;

use super::course::{step, steps};
use crate::common::desk::Desk;
use crate::common::{self, edited};

fn pile_with_a_wrong_winner() -> String {
    let solution = step("pile").read("solution.rs");
    edited(&solution, "Some(self.turn)", "Some(self.turn.other())")
}

#[test]
fn a_class_hands_in_projects_or_single_files() {
    let desk = Desk::new();
    for (student, from) in [("done", "borrow"), ("late", "player"), ("open", "pile")] {
        let words = format!("new class/{student} --from {from}");
        desk.nimm(&words).assert().success();
    }
    desk.write("class/file/Pile (1).rs", step("pile").read("solution.rs"));
    desk.write("class/file/main.rs", common::stage(4, Lang::En));
    desk.write("class/python/nimm.py", "print(20)");
    desk.write("class/wrong/pile.rs", pile_with_a_wrong_winner());
    let grade = "grade class --stage pile --csv grades.csv --html report.html";
    desk.nimm(grade).assert().success();
    assert_eq!(
        desk.columns("student verdict score mistakes"),
        [
            "done|pass|100|",
            "file|pass|100|",
            "late|fail|0|missing-file",
            "open|fail|0|changed-signature",
            "python|unclear||no-program",
            "wrong|fail|0|wrong-winner",
        ]
    );
    let notes = desk.columns("note");
    let is_ours = |note: &String| note.contains("our solution word for word");
    assert!(is_ours(&notes[0]) && is_ours(&notes[1]) && notes[5].is_empty());
    assert!(notes[4].contains("its file src/pile.rs"));
    assert!(
        desk.read("report.html")
            .contains("pile.take(1); pile.winner()")
    );
    assert!(!desk.path("class/done/target").exists());
}

#[test]
fn every_format_reports_a_failed_test_in_both_languages() {
    let desk = Desk::new();
    desk.write("pile.rs", pile_with_a_wrong_winner());
    for lang in Lang::BOTH {
        let report = |format: &str| {
            let lang = lang.code();
            let words = format!("check pile.rs --stage pile --format {format} --lang {lang}");
            common::stdout(&desk.nimm(&words).assert().code(1))
        };
        let case = lang.pick("Ortada 1 taş kaldı", "There are 1 stones left");
        let json: Value = serde_json::from_str(&report("json")).unwrap();
        assert_eq!(json["mistakes"][0]["id"], "wrong-winner");
        assert!(
            json["mistakes"][0]["actual"]
                .as_str()
                .unwrap()
                .starts_with(case)
        );
        assert_eq!(json["games"][0]["mistake"], Value::Null);

        let junit = report("junit");
        assert!(
            junit.contains(r#"name="nimm.pile" tests="6" failures="2""#) && junit.contains(case)
        );
        let gradescope: Value = serde_json::from_str(&report("gradescope")).unwrap();
        assert_eq!(gradescope["score"], 0.0);
        assert_eq!(gradescope["tests"][4]["status"], "failed");
    }
}

#[test]
fn a_game_on_the_learners_library_may_be_handed_in_alone() {
    let desk = Desk::new();
    desk.write("mine.rs", step("go-again").read("solution.rs"));
    desk.nimm("check mine.rs --stage go-again")
        .assert()
        .success();
}

#[test]
fn an_untouched_stage_4_passes_no_step_about_rust() {
    let desk = Desk::new();
    desk.write("main.rs", common::stage(4, Lang::En));
    desk.write("input.rs", common::crate_file("stages/input.rs"));
    for step in steps().iter().filter(|step| step.part == "rust") {
        let words = format!("check main.rs --stage {}", step.name);
        desk.nimm(&words).assert().code(1);
    }
}

#[test]
fn a_step_about_rust_says_what_it_needs() {
    let desk = Desk::new();
    desk.write("nimm.py", "print(20)");
    for submission in ["nimm.py", "missing.rs", "--transcript nimm.py"] {
        let check = desk
            .nimm(&format!("check --stage pile {submission}"))
            .assert();
        check
            .code(2)
            .stderr(contains("Rust source").and(contains("src/pile.rs")));
    }
}
