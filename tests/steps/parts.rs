//! A learner starts at a part, and an instructor grades a class on one.

use nimm::Lang;
use predicates::str::contains;

use super::course::step;
use crate::common::desk::{Desk, pasted};
use crate::common::edited;
use crate::common::learner::{Learner, assert_shows};

#[test]
fn a_start_at_hex_has_its_first_task_and_the_earlier_code() {
    let learner = Learner::from("hex", Lang::En);
    assert_eq!(learner.progress()["stage"], "cell");
    assert_shows(&learner.watch(&[]).page(), "hex/cell");
    assert_eq!(learner.first_mistake(&[])["id"], "not-written");
    learner.nimm(&["check", "--stage", "nim-game"]).success();
    learner.write("src/cell.rs", step("cell").read("solution.rs"));
    assert_shows(&learner.ask(&["check", "--stage", "cell"]), "cell: pass");
}

#[test]
fn each_step_of_a_part_earns_an_equal_share() {
    let desk = Desk::new();
    for (student, from) in [("early", "nim-move"), ("wrong", "hex")] {
        let words = format!("new class/{student} --from {from}");
        desk.nimm(&words).assert().success();
    }
    let file = "class/wrong/src/typed_take.rs";
    desk.write(file, edited(&desk.read(file), "Some(", "Some::<Take>("));
    desk.write("class/wrong/src/period.rs", "");
    desk.write("class/none/notes.pdf", "%PDF");
    let grade = "grade class --part subtraction --points 10 --csv grades.csv --html report.html";
    desk.nimm(grade).assert().success();
    assert_eq!(
        desk.columns("student verdict score nim-sum nim-move period nim-game"),
        [
            "early|fail|2|pass|fail|fail|fail",
            "none|unclear||unclear|unclear|unclear|unclear",
            "wrong|fail|9|pass|pass|fail|pass",
        ]
    );
    let note = &desk.columns("note")[2];
    assert!(note.starts_with("Passed 9 of 10 steps. Not passed: period."));
    assert!(note.contains("word for word") && !note.contains("typed-take"));
    assert!(desk.read("report.html").contains("The subtraction game"));
}

#[test]
fn the_first_part_is_graded_as_its_last_stage() {
    let desk = Desk::new();
    desk.write("class/ada.txt", pasted());
    let grade = "grade class --part nimm --csv grades.csv";
    desk.nimm(grade).assert().success();
    assert_eq!(desk.columns("stage score"), ["4|100"]);
}

#[test]
fn a_part_must_exist_and_stands_in_place_of_a_stage() {
    let desk = Desk::new();
    let unknown = desk.nimm("grade . --part go").assert();
    unknown
        .code(2)
        .stderr(contains("subtraction, hex, computer"));
    desk.nimm("grade . --part hex --stage 4").assert().code(2);
}
