//! Gradescope's results, and its autograder in a local copy of the layout.

use predicates::str::contains;
use serde_json::Value;

use crate::common::desk::{Desk, pasted};

#[test]
fn results_hold_the_score_and_a_test_for_each_game() {
    let desk = Desk::new();
    desk.write("game.txt", pasted().replace("There are", "We have"));
    let mut check =
        desk.nimm("check --transcript game.txt --stage 4 --format gradescope --points 8");
    let run = check.assert().code(1);
    let results: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert_eq!(results["score"], 7.0);
    assert_eq!(results["tests"][0]["status"], "failed");
    let output = results["output"].as_str().unwrap();
    assert!(output.starts_with("Stage 4: fail"), "{output}");
}

#[test]
fn the_autograder_needs_the_sources() {
    let run = Desk::new().nimm("gradescope --source .").assert();
    run.code(2).stderr(contains("--source DIR"));
}

#[cfg(unix)]
#[test]
fn run_autograder_scores_whatever_is_uploaded() {
    use std::fs;
    use std::io::Read;

    if !crate::common::has("bash") {
        return;
    }
    let desk = Desk::new();
    let mut write = desk.nimm("gradescope --stage 4 --points 20 --lang en --answer");
    write.arg("it's $(two) words").assert().success();
    let bytes = fs::read(desk.path("autograder.zip")).unwrap();
    let zip = rawzip::ZipArchive::from_slice(&bytes).unwrap();
    let record = |name: &str| {
        let mut records = zip.entries().map(Result::unwrap);
        let found = records.find(|record| record.file_path().as_bytes() == name.as_bytes());
        found.unwrap_or_else(|| panic!("{name} is missing"))
    };
    for (name, mode) in [
        ("setup.sh", 0o755),
        ("run_autograder", 0o755),
        ("nimm/Cargo.lock", 0o644),
    ] {
        assert_eq!(record(name).mode().permissions(), mode, "{name}");
    }
    let packed = zip.get_entry(record("run_autograder").wayfinder()).unwrap();
    let mut script = String::new();
    let mut unpacked = flate2::read::DeflateDecoder::new(packed.data());
    unpacked.read_to_string(&mut script).unwrap();
    desk.write("run_autograder", script);
    // This stands for the build in `setup.sh`.
    fs::create_dir_all(desk.path("source/bin")).unwrap();
    let nimm = assert_cmd::cargo::cargo_bin("nimm");
    std::os::unix::fs::symlink(nimm, desk.path("source/bin/nimm")).unwrap();

    let run = || {
        let mut bash = assert_cmd::Command::new("bash");
        bash.arg(desk.path("run_autograder"));
        bash.env("AUTOGRADER", desk.path("")).assert()
    };
    let results = || serde_json::from_str::<Value>(&desk.read("results/results.json")).unwrap();
    run().code(2);
    assert!(!desk.path("results/results.json").exists());

    desk.write("submission/essay.pdf", "%PDF");
    run().success();
    assert_eq!(results()["score"], 0.0);
    assert!(results()["output"].to_string().contains("only: essay.pdf"));

    desk.write("submission/odev/game.txt", pasted());
    run().success();
    assert_eq!(results()["score"], 20.0);
}
