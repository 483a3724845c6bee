//! Any right solution passes. Those in `second/` were written without sight of ours.

use nimm::Lang;

use super::course::{Step, solved, steps};
use crate::common::crate_file;
use crate::common::learner::{Learner, assert_shows};

fn later_steps() -> impl Iterator<Item = &'static Step> {
    steps().iter().skip_while(|step| step.part != "subtraction")
}

/// Each second solution builds on the earlier second solutions.
fn second_project() -> Learner {
    let learner = solved(Lang::En);
    for step in later_steps() {
        let code = crate_file(&format!("tests/steps/second/{}.rs", step.name));
        assert_ne!(code, step.read("solution.rs"));
        learner.write(&step.file, code);
    }
    learner
}

#[test]
fn every_second_solution_passes_its_tests() {
    let learner = second_project();
    for step in later_steps().filter(|step| step.kind == "tests") {
        learner.nimm(&["check", "--stage", &step.name]).success();
    }
}

#[test]
#[ignore = "plays the whole ladder"]
fn the_second_player_passes_the_ladder() {
    let report = second_project().ask(&["check", "--stage", "ladder"]);
    assert_shows(&report, "beginner 6–");
}
