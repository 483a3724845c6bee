//! How many small faults in our solutions each step's own check catches.
//!
//! cargo-mutants lists the faults, so it must be installed: `cargo install cargo-mutants --locked`.

#[path = "../shared/course.rs"]
mod course;

use std::fs;

use serde::Deserialize;
use serde_json::Value;

use course::{NIMM, Project, Step};

#[derive(Deserialize)]
struct Mutant {
    name: String,
    genre: String,
    replacement: String,
    span: Span,
}

#[derive(Deserialize)]
struct Span {
    start: Place,
    end: Place,
}

/// Both count from 1.
#[derive(Deserialize)]
struct Place {
    line: usize,
    column: usize,
}

fn main() {
    let (mut all, mut all_caught) = (0, 0);
    for step in course::steps() {
        let (tried, survivors) = try_mutants(&step);
        let caught = tried - survivors.len();
        println!("{:<12} {caught} of {tried}", step.name);
        for survivor in survivors {
            println!("    survived: {survivor}");
        }
        (all, all_caught) = (all + tried, all_caught + caught);
    }
    println!("Caught {all_caught} of the {all} mutants that compile.");
}

/// How many mutants compile, and the names of those that pass.
fn try_mutants(step: &Step) -> (usize, Vec<String>) {
    let project = Project::at(step);
    fs::write(&project.file, &project.solution).expect("it is saved");
    let list = project.run(
        "cargo",
        &["mutants", "--list", "--json", "--file", &step.file],
    );
    let mutants: Vec<Mutant> = serde_json::from_slice(&list).unwrap_or_default();
    let (mut tried, mut survivors) = (0, Vec::new());
    for mutant in mutants {
        fs::write(&project.file, mutant.apply(&project.solution)).expect("it is saved");
        let report = check(&project, step);
        if report["mistakes"][0]["id"] != "does-not-compile" {
            tried += 1;
        }
        if report["verdict"] == "pass" {
            survivors.push(mutant.name);
        }
    }
    (tried, survivors)
}

/// At the level of `nimm check --stage STEP`, which reuses its builds inside a project.
fn check(project: &Project, step: &Step) -> Value {
    // A pass moves the learner on, so the record is put back.
    let record = project.path("nimm-progress.json");
    let before = fs::read(&record).expect("it is there");
    let mut nimm = project.command(NIMM);
    nimm.args(["check", "--stage", &step.name]);
    let done = nimm.args(["--format=json", "--timeout=0.3"]).output();
    fs::write(record, before).expect("it is saved");
    serde_json::from_slice(&done.expect("nimm starts").stdout).expect("it prints JSON")
}

impl Mutant {
    fn apply(&self, code: &str) -> String {
        let offset = |place: &Place| -> usize {
            let lines = code.split_inclusive('\n').take(place.line - 1);
            let start: usize = lines.map(str::len).sum();
            let before = code[start..].chars().take(place.column - 1);
            start + before.map(char::len_utf8).sum::<usize>()
        };
        let (start, end) = (offset(&self.span.start), offset(&self.span.end));
        let is_whole_body = self.genre == "FnValue";
        let (open, close) = if is_whole_body { ("{", "}") } else { ("", "") };
        let (before, after) = (&code[..start], &code[end..]);
        format!("{before}{open}{}{close}{after}", self.replacement)
    }
}
