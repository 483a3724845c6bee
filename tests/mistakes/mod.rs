//! The book's "mistake most people make here": each is really made, and its real output kept.
//! Those that are wrong answers to a step are made in `steps::walk`.
//!
//! `INSTA_UPDATE=always cargo test --test suite mistakes::` rewrites what the book shows.

mod edited;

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
    let files = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let programs: Vec<PathBuf> = files
        .filter(|path| path.extension().unwrap() == "rs")
        .collect();
    assert!(!programs.is_empty());
    for program in programs {
        let name = program.file_name().unwrap().to_str().unwrap();
        let errors = String::from_utf8(compile(folder, name).stderr).unwrap();
        assert!(errors.starts_with("error[E"), "{name}: {errors}");

        let kept = program.with_extension("txt");
        if env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
            let first_error = errors.split("\nerror: aborting").next().unwrap();
            fs::write(&kept, first_error).unwrap();
        }
        let code = &errors[.."error[E0000]".len()];
        assert!(
            fs::read_to_string(kept).unwrap().starts_with(code),
            "{name}"
        );
    }
}
