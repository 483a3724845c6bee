//! The record of progress.

use std::fs;

use nimm::Lang;
use predicates::str::contains;
use serde_json::json;

use super::grown;
use crate::common::learner::{Learner, RECORD, assert_shows};
use crate::common::stage;

/// Never edit this file: learners have records like it.
const VERSION_1: &str = include_str!("progress-v1.json");
const VERSION_2: &str = include_str!("progress-v2.json");

#[test]
fn version_2_opens_with_its_ticks_its_skips_and_its_hints() {
    let learner = Learner::new(Lang::Tr);
    learner.write(RECORD, VERSION_2);
    assert_shows(&learner.ask(&["hint"]), "Hint 2 of 3");
    let progress = learner.progress();
    assert_eq!(progress["stage"], "player");
    assert_eq!(progress["passed"][4], "function");
    assert_eq!(progress["skipped"], json!(["first-test"]));
}

#[test]
fn version_1_opens_however_an_editor_saved_it() {
    let learner = Learner::new(Lang::En);
    learner.save(&grown::last_stone());
    for record in [
        VERSION_1.into(),
        format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")),
    ] {
        learner.write(RECORD, record);
        let hints = learner.ask(&["hint"]);
        assert_shows(&hints, "take-three: Üç taş almak");
        assert_shows(&hints, "İpucu 2/3");
        assert_eq!(learner.progress()["passed"][5], "win-rule");
    }
}

#[test]
fn a_damaged_record_is_kept_and_rebuilt_from_the_code() {
    let learner = Learner::new(Lang::Tr);
    learner.save(&stage(3, Lang::Tr));
    let unknown_stage = VERSION_1.replace("take-three", "9");
    let damages = [
        &VERSION_1.as_bytes()[..90],
        b"\0\xff\0",
        unknown_stage.as_bytes(),
    ];
    for (number, damage) in (1..).zip(damages) {
        learner.write(RECORD, damage);
        let (page, copy) = (learner.ask(&["hint"]), format!("{RECORD}.{number}.bak"));
        assert_shows(&page, "4. aşama: Kazanan");
        assert_shows(&page, &copy);
        assert_eq!(fs::read(learner.folder.join(copy)).unwrap(), damage);
        assert_eq!(learner.progress()["passed"], json!(["1", "2", "3"]));
    }
}

#[test]
fn the_list_says_when_its_ticks_are_not_the_records() {
    let learner = Learner::new(Lang::En);
    learner.nimm(&["list"]).success().stderr("");
    learner.write(RECORD, "{");
    let list = learner.nimm(&["list"]).success();
    list.stderr(contains("worked out from your code"));
    assert_eq!(learner.read(RECORD), "{");
}

#[test]
fn a_lost_record_is_rebuilt_in_the_extensions_too() {
    let learner = Learner::new(Lang::En);
    learner.save(&grown::take_three());
    fs::remove_file(learner.folder.join(RECORD)).unwrap();
    let page = learner.watch(&[]).page();
    assert_shows(&page, "worked out from your code");
    assert_eq!(
        learner.progress()["passed"],
        json!(["1", "2", "3", "4", "take-three"])
    );
}

#[test]
fn a_lost_record_is_rebuilt_from_each_steps_file() {
    let learner = Learner::from("display", Lang::En);
    fs::remove_file(learner.folder.join(RECORD)).unwrap();
    assert_shows(&learner.watch(&[]).page(), "[✓] player [>] display");
}

#[test]
fn progress_survives_a_move_and_a_broken_program() {
    let mut learner = Learner::new(Lang::En);
    learner.write(RECORD, VERSION_1);
    learner.save("fn main() {");
    let moved = learner.folder.with_file_name("elsewhere");
    fs::rename(&learner.folder, &moved).unwrap();
    learner.folder = moved;
    assert_shows(
        &learner.watch(&[]).page(),
        "[✓] win-rule [ ] list [>] take-three",
    );
}

#[test]
fn a_record_from_a_later_release_is_left_alone() {
    let learner = Learner::new(Lang::En);
    learner.write(RECORD, r#"{"version": 3}"#);
    learner
        .nimm(&["hint"])
        .code(2)
        .stderr(contains("newer nimm"));
    assert_eq!(learner.read(RECORD), r#"{"version": 3}"#);
}

#[test]
fn checking_a_students_folder_leaves_no_record() {
    let learner = Learner::with_empty_folder();
    learner.write("main.rs", "fn main() {");
    learner.nimm(&["check"]).code(1);
    assert!(!learner.folder.join(RECORD).exists());
}

#[test]
fn a_damaged_part_of_the_record_costs_no_tick() {
    let learner = Learner::new(Lang::En);
    learner.save("fn main() {");
    let mut record: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    record["lang"] = json!(7);
    record["programs"]["other.py"] = json!("not progress");
    record["programs"]["."]["hints"]["shown"] = json!(-1);
    learner.write(RECORD, record.to_string());
    assert_shows(&learner.ask(&["hint"]), "take-three: ");
    assert_eq!(learner.progress()["passed"][5], "win-rule");
}
