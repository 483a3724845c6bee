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
        for (number, next) in (1..).zip(["2", "3", "4", "last-stone"]) {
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

/// Saves one program for each extension, in the course's order.
fn walk_the_extensions(learner: &Learner, programs: [String; 7]) {
    learner.save(&stage(4, Lang::En));
    let watch = learner.watch(&[]);
    let mut page = watch.page();
    for (name, program) in EXTENSIONS.iter().zip(programs) {
        assert_shows(&page, &format!("[>] {name}"));
        learner.save(&program);
        page = watch.page();
        assert_shows(&page, &format!("Passed {name}"));
    }
    assert_shows(&page, "You have done them all!");
}

#[test]
fn one_program_grows_through_every_extension_in_its_own_words() {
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
    walk_the_extensions(&Learner::new(Lang::En), programs);
}

#[test]
#[ignore = "compiles the library and its dependencies afresh"]
fn the_books_way_onto_the_library_runs_every_one_of_our_extensions() {
    let learner = Learner::new(Lang::En);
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
    let program = |name: &str| crate_file(&format!("stages/ext_{}.rs", name.replace('-', "_")));
    walk_the_extensions(&learner, EXTENSIONS.map(program));

    learner.save(&grown::random_ai(
        "rand::random_range(1..=i64::min(stones, 2))",
    ));
    assert_shows(
        &learner.watch(&["--stage", "random-ai"]).page(),
        "Passed random-ai",
    );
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
    learner.save(&grown::go_again());
    assert_shows(&watch.page(), "[ ] take-three [✓] go-again [>] random-ai");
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

    learner.save(&grown::last_stone());
    learner.folder.push("src");
    assert_shows(&learner.ask(&["check"]), "last-stone: geçti");
}
