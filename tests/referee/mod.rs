//! `nimm check` judges programs in any wording, and names the mistake that was made.
//!
//! The programs imitate beginners' work. They are model-written and model-labelled.

mod case;
mod pasted;

use std::collections::BTreeSet;
use std::{fs, thread};

use crate::common::{self, edited, has};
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

/// The first case with each label, and all the others.
fn first_and_further_cases() -> (Vec<Case>, Vec<Case>) {
    let mut seen = BTreeSet::new();
    let cases = Case::all().into_iter();
    cases.partition(|case| seen.insert(case.label))
}

fn assert_judged_as_labelled(cases: &[Case]) {
    if !has("python3") {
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

/// What is said of our own stage 4, against a recording in which the winner's line is German.
fn judgement_against_an_unreadable_recording() -> String {
    let folder = tempfile::tempdir().unwrap();
    let recording = folder.path().to_str().unwrap();
    let stage4 = env!("CARGO_BIN_EXE_stage4-en");
    let mut record = common::program("nimm");
    record.args(["record", "--stage", "4", "--out", recording, "--", stage4]);
    record.assert().success();
    let file = folder.path().join("stage4.json");
    let in_german = edited(&fs::read_to_string(&file).unwrap(), "wins!", "gewinnt!");
    fs::write(file, in_german).unwrap();
    judgement(&["--stage", "4", "--snapshots", recording, stage4])
}

/// A unit test of the tool holds `mistakes.txt` to the tool's own list.
#[test]
fn every_mistake_has_a_case() {
    // `each_level_is_given_and_each_mistake_is_named` runs a program for each of these labels.
    let mut judgements: Vec<String> = Case::all().iter().map(|case| case.label.into()).collect();
    // A program alone cannot show the rest.
    judgements.extend(pasted::judgements_of_doubtful_texts());
    judgements.push(judgement_against_an_unreadable_recording());

    let shown: BTreeSet<&str> = judgements.iter().flat_map(|ids| ids.split(',')).collect();
    let mut known: BTreeSet<&str> = include_str!("mistakes.txt").lines().collect();
    known.extend(["exact", "text", "rules"]);
    let without_a_case: Vec<_> = known.difference(&shown).collect();
    assert!(
        without_a_case.is_empty(),
        "no case shows {without_a_case:?}"
    );
    let unknown: Vec<_> = shown.difference(&known).collect();
    assert!(unknown.is_empty(), "mistakes.txt lacks {unknown:?}");
}

#[test]
fn a_recording_that_the_referee_cannot_read_is_compared_by_its_text() {
    if !has("python3") {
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
