//! Walking the course from one end to the other.

use std::process::Command;

use nimm::Lang;
use serde_json::json;

use super::grown;
use crate::common::learner::{Learner, assert_shows};
use crate::common::{crate_file, edited, stage};

const EXTENSIONS: [&str; 7] = [
    "last-stone",
    "win-rule",
    "take-three",
    "go-again",
    "random-ai",
    "perfect-ai",
    "house-rules",
];

#[test]
fn each_starting_point_fails_and_each_solution_moves_the_learner_on() {
    for lang in Lang::BOTH {
        let learner = Learner::new(lang);
        let watch = learner.watch(&[]);
        let mut pages = watch.page();
        assert_eq!(learner.progress()["passed"], json!([]));
        for (number, next) in (1..).zip(["2", "3", "4", "function"]) {
            learner.save(&stage(number, lang));
            pages += &watch.page();
            // Had this solution passed the next stage too, the watch would have gone further.
            assert_eq!(learner.progress()["stage"], next);
        }
        assert_eq!(learner.progress()["passed"], json!(["1", "2", "3", "4"]));
        assert!(watch.quit().success());
        insta::with_settings!({
            snapshot_path => "../snapshots/learn",
            prepend_module_to_snapshot => false,
        }, {
            insta::assert_snapshot!(format!("course.{}", lang.code()), pages, "nimm watch");
        });
    }
}

#[test]
fn a_single_file_grows_through_every_extension_in_its_own_words() {
    let coin =
        "{ use std::hash::*; 1 + (RandomState::new().hash_one(0) / 2) as i64 % stones.min(2) }";
    let programs = [
        grown::last_stone(),
        grown::win_rule(),
        grown::take_three(),
        grown::go_again(),
        grown::random_ai(coin),
        grown::perfect_ai(),
        grown::house_rules(),
    ];
    let learner = Learner::with_empty_folder();
    learner.write("input.rs", crate_file("stages/input.rs"));
    learner.write("mine.rs", stage(4, Lang::En));
    let watch = learner.watch(&["mine.rs"]);
    let mut page = watch.page();
    for (name, program) in EXTENSIONS.iter().zip(programs) {
        assert_shows(&page, &format!("[>] {name}"));
        learner.write("mine.rs", program);
        page = watch.page();
        assert_shows(&page, &format!("Passed {name}"));
    }
    assert_shows(&page, "You have done them all!");
    assert_shows(&learner.ask(&["check"]), "You have done them all!");
}

#[test]
#[ignore = "compiles the library and its dependencies afresh"]
fn the_books_way_onto_the_library_runs_every_one_of_our_extensions() {
    let learner = Learner::from("extensions", Lang::En);
    // Our lock file names versions that are on this computer already.
    learner.write("Cargo.lock", crate_file("Cargo.lock"));
    let additions: [&[&str]; 3] = [
        &["nimm", "--path", env!("CARGO_MANIFEST_DIR")],
        &["clap", "--features", "derive"],
        &["rand@0.10"],
    ];
    for addition in additions {
        let mut cargo = Command::new("cargo");
        cargo
            .current_dir(&learner.folder)
            .args(["add", "--offline", "--quiet"]);
        assert!(cargo.args(addition).status().unwrap().success());
    }
    for name in EXTENSIONS {
        let ours = crate_file(&format!("stages/ext_{}.rs", name.replace('-', "_")));
        learner.write(&format!("src/bin/{name}.rs"), ours);
        learner.nimm(&["check", "--stage", name]).success();
    }
}

#[test]
fn a_learner_who_jumps_ahead_is_placed_there() {
    let learner = Learner::new(Lang::En);
    let watch = learner.watch(&[]);
    watch.page();
    learner.save(&edited(&stage(4, Lang::En), "stones > 0", "stones != 0"));
    assert_shows(&watch.page(), "Never ends below zero");
    assert!(!learner.progress()["passed"].to_string().contains('4'));

    // The other language is as good as the project's own.
    learner.save(&stage(4, Lang::Tr));
    assert_shows(&watch.page(), "Passed Stage 4");
}

#[test]
fn a_chosen_stage_stays_the_task_when_it_passes() {
    let learner = Learner::new(Lang::En);
    learner.save(&stage(4, Lang::En));
    assert_shows(&learner.watch(&["--stage", "4"]).page(), "without --stage");
    assert_eq!(learner.progress()["stage"], "4");
}

#[test]
fn plain_check_follows_a_learner_who_never_watches() {
    let mut learner = Learner::new(Lang::Tr);
    learner.nimm(&["check"]).code(1);
    learner.save(&stage(2, Lang::Tr));
    assert_shows(&learner.ask(&["check"]), "Sıradaki, 3. aşama");
    assert_eq!(learner.progress()["stage"], "3");

    learner.save(&stage(4, Lang::Tr));
    learner.folder.push("src");
    assert_shows(
        &learner.ask(&["check", "--stage", "4"]),
        "Sıradaki, function",
    );
    assert_shows(&learner.read("moves.rs"), "işlevini buraya yazın");
}
