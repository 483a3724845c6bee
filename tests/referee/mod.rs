//! `nimm check` judges programs in any wording, and names the mistake that was made.
//!
//! The cases in `cases/` run from `inside/`, which is a part of the tool's own unit tests.
//! The programs imitate beginners' work. They are model-written and model-labelled.

mod pasted;

use std::collections::BTreeSet;
use std::fs;

use crate::common::{self, edited};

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

/// What is said of our own stage 4, against a recording that the referee objects to.
fn judgement_against_other_rules() -> String {
    let folder = tempfile::tempdir().unwrap();
    let recording = folder.path().to_str().unwrap();
    let stage4 = env!("CARGO_BIN_EXE_stage4-en");
    let mut record = common::program("nimm");
    record.args(["record", "--stage", "4", "--out", recording, "--", stage4]);
    record.assert().success();
    let file = folder.path().join("stage4.json");
    let other = edited(&fs::read_to_string(&file).unwrap(), "wins!", "loses!");
    fs::write(file, other).unwrap();
    judgement(&["--stage", "4", "--snapshots", recording, stage4])
}

/// A unit test of the tool holds `mistakes.txt` to the tool's own list.
#[test]
fn every_mistake_has_a_case() {
    // The tests in `inside` hold the referee to each of these labels.
    let mut judgements = Vec::new();
    for table in fs::read_dir(common::crate_root().join("tests/referee/cases")).unwrap() {
        let table = fs::read_to_string(table.unwrap().path()).unwrap();
        judgements.extend(
            table
                .lines()
                .filter_map(|line| Some(line.split_once(" => ")?.1.to_string())),
        );
    }
    // A program alone cannot show the rest.
    judgements.extend(pasted::judgements_of_doubtful_texts());
    judgements.push(judgement_against_other_rules());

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
