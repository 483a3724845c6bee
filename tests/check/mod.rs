//! `nimm check` and `nimm record`, used as an instructor uses them.

mod class;
mod machine;
mod misbehaving;
mod own_programs;
mod recording;
mod reports;
mod submissions;

use std::path::Path;

use assert_cmd::assert::Assert;
use serde_json::Value;
use tempfile::TempDir;

use crate::common;

/// A right stage 4 program in Python, for tests to change.
const RIGHT: &str = include_str!("../class/exact_en.py");

fn nimm(folder: &Path, arguments: &[&str]) -> Assert {
    common::program("nimm")
        .current_dir(folder)
        .args(arguments)
        .assert()
}

/// The JSON report of `nimm check`, run in this folder.
fn check(folder: &Path, arguments: &[&str]) -> Value {
    let run = nimm(
        folder,
        &[&["check", "--format", "json"], arguments].concat(),
    );
    serde_json::from_slice(&run.get_output().stdout).unwrap_or_else(|_| panic!("no JSON: {run:?}"))
}

/// The verdict, the level and the first mistake: `fail none wrong-winner`.
fn summary(report: &Value) -> String {
    let parts = [
        &report["verdict"],
        &report["level"],
        &report["mistakes"][0]["id"],
    ];
    parts
        .iter()
        .filter_map(|part| part.as_str())
        .collect::<Vec<_>>()
        .join(" ")
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, contents) in files {
        common::write_file(&folder.path().join(name), contents);
    }
    folder
}

fn binary(name: &str) -> String {
    assert_cmd::cargo::cargo_bin(name).display().to_string()
}
