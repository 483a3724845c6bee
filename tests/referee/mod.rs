//! `nimm check` judges programs in any wording, and names the mistake that was made.
//!
//! The programs imitate beginners' work. They are model-written and model-labelled.

mod case;
mod pasted;

use std::collections::BTreeSet;
use std::process::Command;
use std::{fs, thread};

use crate::common;
use case::Case;

/// The level of a submission that passes, or else the mistakes named, as in `crash,no-winner`.
fn judgement(args: &[&str]) -> String {
    let mut check = common::program("nimm");
    check.args(["check", "--format", "json"]).args(args);
    let output = check.output().unwrap();
    let Ok(report) = serde_json::from_slice::<serde_json::Value>(&output.stdout) else {
        return String::from_utf8_lossy(&output.stderr).into_owned();
    };
    if report["verdict"] == "pass" {
        return report["level"].as_str().unwrap().to_string();
    }
    let mistakes = report["mistakes"].as_array().unwrap().iter();
    let ids: Vec<&str> = mistakes.filter_map(|found| found["id"].as_str()).collect();
    ids.join(",")
}

fn has_python() -> bool {
    let found = Command::new("python3").arg("--version").output().is_ok();
    if !found {
        println!("skipped: python3 is missing");
    }
    found
}

/// The first case with each label, and all the others.
fn first_and_further_cases() -> (Vec<Case>, Vec<Case>) {
    let mut seen = BTreeSet::new();
    let cases = Case::all().into_iter();
    cases.partition(|case| seen.insert(case.label))
}

fn assert_judged_as_labelled(cases: &[Case]) {
    if !has_python() {
        return;
    }
    let misjudged = |cases: &[Case]| cases.iter().filter_map(Case::misjudged).collect::<String>();
    let (left, right) = cases.split_at(cases.len() / 2);
    let complaints = thread::scope(|scope| {
        let left = scope.spawn(|| misjudged(left));
        misjudged(right) + &left.join().unwrap()
    });
    assert!(complaints.is_empty(), "{complaints}");
}

#[test]
fn each_level_is_given_and_each_mistake_is_named() {
    assert_judged_as_labelled(&first_and_further_cases().0);
}

#[test]
#[ignore = "checks well over a hundred programs"]
fn wording_and_structure_never_change_the_judgement() {
    assert_judged_as_labelled(&first_and_further_cases().1);
}

#[test]
fn every_mistake_has_a_case() {
    let mut labels: BTreeSet<&str> = Case::all()
        .iter()
        .flat_map(|case| case.label.split(','))
        .collect();
    // These have tests of their own.
    labels.extend(["differs-from-recording", "nothing-typed", "unfinished"]);
    labels.extend([
        "source-code",
        "missing-start",
        "non-number",
        "note-or-result",
    ]);
    let source = include_str!("../../src/bin/nimm/judge/mistake.rs");
    let ids = source.split("=> \"").skip(1);
    let ids: Vec<&str> = ids.filter_map(|rest| rest.split('"').next()).collect();
    assert!(ids.contains(&"wrong-winner"));
    for id in ids {
        assert!(labels.contains(id), "no case is labelled {id}");
    }
}

#[test]
fn a_recording_that_the_referee_cannot_read_is_compared_by_its_text() {
    if !has_python() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_string();
    let (recording, own, other) = (path("recording"), path("own.py"), path("other.py"));
    let in_german = include_str!("programs/last_stone.py").replace("wins", "gewinnt");
    fs::write(&own, &in_german).unwrap();
    fs::write(&other, in_german.replace("{p} gewinnt", "{3 - p} gewinnt")).unwrap();
    let mut record = common::program("nimm");
    record.args([
        "record", "--stage", "4", "--out", &recording, "--", "python3", &own,
    ]);
    record.assert().success();

    let against_it = |program| judgement(&["--stage", "4", "--snapshots", &recording, program]);
    assert_eq!(against_it(&own), "exact");
    assert_eq!(against_it(&other), "differs-from-recording");
}
