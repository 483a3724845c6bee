//! The book's "mistake most people make here": each is really made, and its real output kept.
//!
//! `INSTA_UPDATE=always cargo test --test suite mistakes::` rewrites what the book shows.

mod edited;
mod new_generator;
mod old_formula;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use crate::common::assert_snapshot;

/// Holds text to `tests/snapshots/mistakes/<name>.snap`, whose body starts at line 6.
fn assert_shown(name: &str, text: &str) {
    let description = "a mistake, made on purpose for the book";
    assert_snapshot(&format!("mistakes/{name}"), description, name, text);
}

fn scratch_folder() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("mistakes");
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn compile(folder: &Path, file: &str) -> Output {
    Command::new("rustc")
        .args(["--edition=2024", "--color=never", file, "--out-dir"])
        .arg(scratch_folder())
        .current_dir(folder)
        .output()
        .unwrap()
}

/// The wording of an error changes between versions of Rust, so only its code is held.
#[test]
fn the_compiler_refuses_each_with_the_error_in_the_book() {
    let folder = Path::new("tests/mistakes/refused");
    for (name, code) in [
        ("no_mut", "E0384"),
        ("no_pub", "E0603"),
        ("player_as_number", "E0308"),
        ("moved_pile", "E0382"),
        ("missing_method", "E0046"),
        ("no_question_mark", "E0308"),
        ("missing_arm", "E0004"),
    ] {
        let errors = String::from_utf8(compile(folder, &format!("{name}.rs")).stderr).unwrap();
        let heading = format!("error[{code}]");
        assert!(errors.starts_with(&heading), "{name}: {errors}");

        let kept = folder.join(format!("{name}.txt"));
        if env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
            let first_error = errors.split("\nerror: aborting").next().unwrap();
            fs::write(&kept, first_error).unwrap();
        }
        assert!(fs::read_to_string(kept).unwrap().starts_with(&heading));
    }
}

#[test]
fn a_new_generator_for_each_move_repeats_one_move() {
    assert_shown("new_generator", &format!("{:?}", new_generator::takes()));
}

#[test]
fn the_old_formula_fails_when_a_player_can_move_twice() {
    let (by_formula, by_solver) = old_formula::losing_piles();
    assert_shown("old_formula", &format!("{by_formula:?}\n{by_solver:?}"));
}
