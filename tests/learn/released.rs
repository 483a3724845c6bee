//! A project that the release 95508e7 made and checked, up to take-three. Never edit its files.

use std::process::Command;

use serde_json::json;

use super::grown;
use crate::common::learner::{Learner, RECORD, assert_shows};
use crate::common::{crate_file, write_file};

fn released_project() -> Learner {
    let learner = Learner::with_empty_folder();
    for file in [
        "Cargo.toml.txt",
        RECORD,
        "src/main.rs",
        "src/input.rs",
        "src/rules.rs",
    ] {
        let text = crate_file(&format!("tests/learn/released/{file}"));
        write_file(&learner.folder.join(file.trim_end_matches(".txt")), text);
    }
    learner
}

#[test]
fn it_carries_on_in_its_main_program_and_then_takes_the_new_steps() {
    let learner = released_project();
    let watch = learner.watch(&[]);
    let page = watch.page();
    assert_shows(&page, "[✓] win-rule [ ] list [>] take-three");
    assert_shows(&page, "nimm watch --stage function");
    assert_shows(&page, "Watching src/main.rs");

    learner.save(&grown::take_three());
    assert_shows(&watch.page(), "Passed take-three");
    let progress = learner.progress();
    assert_eq!(progress["stage"], "function");
    assert_eq!(
        progress["passed"],
        json!(["1", "2", "3", "4", "last-stone", "win-rule", "take-three"])
    );
    assert!(!learner.folder.join(format!("{RECORD}.1.bak")).exists());
}

#[test]
fn its_own_modules_and_plain_cargo_run_survive_a_second_program() {
    let learner = released_project();
    let main = learner.read("src/main.rs");
    assert_shows(
        &learner.watch(&["--stage", "go-again"]).page(),
        "Watching src/bin/go-again.rs",
    );
    learner
        .nimm(&["check", "--stage", "win-rule", "--match", "rules"])
        .success();
    assert_ne!(learner.first_mistake(&[])["id"], "does-not-compile");
    assert_eq!(learner.read("src/main.rs"), main);

    let mut cargo = Command::new("cargo");
    cargo.args(["run", "--offline", "--quiet", "--target-dir=target"]);
    let run = cargo.current_dir(&learner.folder).output().unwrap();
    assert!(
        run.stdout.starts_with(b"Does the last stone win"),
        "{run:?}"
    );
}
