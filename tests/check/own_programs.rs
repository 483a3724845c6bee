//! The course's own programs, held to the course's own check.

use predicates::str::contains;

use super::{binary, check, nimm, summary};
use crate::common::crate_root;

fn result(program: &str, stage: &str, lang: &str) -> String {
    summary(&check(
        crate_root(),
        &["--stage", stage, "--lang", lang, &binary(program)],
    ))
}

#[test]
fn each_stage_passes_its_own_check_and_fails_the_next() {
    let lacking = [
        "no-player",
        "no-validation",
        "no-winner",
        "accepts-overdraw",
    ];
    let next = ["2", "3", "4", "last-stone"];
    for (index, stage) in ["1", "2", "3", "4"].into_iter().enumerate() {
        for program in [format!("stage{stage}"), format!("stage{stage}-en")] {
            assert_eq!(result(&program, stage, "en"), "pass exact", "{program}");
            let expected = format!("fail none {}", lacking[index]);
            assert_eq!(result(&program, next[index], "en"), expected, "{program}");
        }
    }
}

#[test]
fn each_extension_passes_its_own_check() {
    for lang in ["tr", "en"] {
        for stage in [
            "last-stone",
            "win-rule",
            "take-three",
            "go-again",
            "house-rules",
        ] {
            assert_eq!(
                result(&format!("ext-{stage}"), stage, lang),
                "pass exact",
                "{stage}"
            );
        }
        for stage in ["random-ai", "perfect-ai"] {
            assert_eq!(
                result(&format!("ext-{stage}"), stage, lang),
                "pass rules",
                "{stage}"
            );
        }
    }
}

#[test]
fn without_a_stage_the_highest_is_found_and_the_next_is_described() {
    let report = check(crate_root(), &[&binary("stage2")]);
    assert_eq!(summary(&report), "pass exact");
    assert_eq!(report["highest_stage"], "2");
    assert_eq!(report["next"]["stage"], "3");
    assert_eq!(report["language"], "tr");
}

#[test]
fn an_extension_without_a_stage_is_told_to_name_itself() {
    for name in [
        "win-rule",
        "take-three",
        "go-again",
        "random-ai",
        "perfect-ai",
    ] {
        let program = binary(&format!("ext-{name}"));
        nimm(crate_root(), &["check", "--lang", "en", &program])
            .code(1)
            .stdout(contains("An extension is checked only by name"));
    }
}

#[test]
fn the_portable_path_reaches_the_same_verdict() {
    let report = check(
        crate_root(),
        &["--stage", "1", "--portable", &binary("stage1")],
    );
    assert_eq!(summary(&report), "pass exact");
}

#[test]
fn alone_the_tool_lists_the_stages() {
    let listing = nimm(crate_root(), &[]).success();
    listing
        .stdout(contains("cargo run --bin stage1-en"))
        .stdout(contains("ext-house-rules"));
}
