//! `hex solve`: its questions and its answers. The solver itself has tests of its own.

use predicates::str::contains;

use super::{Scratch, hex, printed};
use crate::common::assert_game_in_both_languages;

const UNKNOWN: &str = "{\"winner\": \"unknown\", \"winning_moves\": []}\n";

fn json(flags: &[&str]) -> String {
    let line = printed(&[&["solve", "--json"], flags].concat(), "");
    serde_json::from_str::<serde_json::Value>(&line).expect("the answer is JSON");
    line.trim_end().to_string()
}

#[test]
fn every_winning_move_is_drawn_on_a_map() {
    assert_game_in_both_languages("solve", &["hex", "solve", "--size", "4", "--all"], &[]);
}

#[test]
fn moves_alternate_from_red() {
    let expected = r#"{"winner": "blue", "winning_moves": ["b1", "c1", "a2", "b2", "b3"]}"#;
    for moves in ["a1 d1 b4", " A1, d1,b4 "] {
        assert_eq!(json(&["--size", "4", "--moves", moves, "--all"]), expected);
    }
}

#[test]
fn without_all_there_is_one_winning_move() {
    let answer = json(&["--size", "2", "--moves", ""]);
    let right =
        ["b1", "a2"].map(|cell| format!(r#"{{"winner": "red", "winning_moves": ["{cell}"]}}"#));
    assert!(right.contains(&answer), "{answer}");
}

#[test]
fn a_lost_position_and_a_finished_game_have_no_winning_move() {
    let expected = r#"{"winner": "red", "winning_moves": []}"#;
    assert_eq!(json(&["--size", "3", "--moves", "b2"]), expected);
    assert_eq!(json(&["--size", "1", "--moves", "a1"]), expected);
    hex(&["solve", "--size", "3", "--moves", "b2"], "").stdout(contains("no winning move"));
    hex(&["solve", "--size", "1", "--moves", "a1"], "").stdout(contains("Red has won"));
}

#[test]
fn a_record_can_be_solved_from_its_end() {
    let file = Scratch::holding("(;SZ[2];PL[W])");
    let expected = r#"{"winner": "blue", "winning_moves": ["b1", "a2"]}"#;
    assert_eq!(json(&["--load", &file.path, "--all"]), expected);
}

#[test]
fn the_answer_is_unknown_at_the_time_limit() {
    let flags = ["solve", "--size", "11", "--seconds", "0.01"];
    hex(&flags, "")
        .success()
        .stdout(contains("unknown: the time limit"));
    hex(&[&flags[..], &["--json"]].concat(), "")
        .success()
        .stdout(UNKNOWN)
        .stderr(contains("--seconds"));
}

#[test]
fn a_limit_met_by_all_still_gives_the_winner() {
    // A win in one move is found before the clock is first read.
    let flags = ["solve", "--size", "3", "--moves", "a1 b1 a2 b2", "--all"];
    let flags = [&flags[..], &["--seconds", "0.000000001"]].concat();
    hex(&flags, "")
        .success()
        .stdout(contains("A winning move (*): a3"))
        .stdout(contains("Whether other moves win is unknown"));
    hex(&[&flags[..], &["--json"]].concat(), "").stdout(UNKNOWN);
}

#[test]
fn a_resigned_game_is_solved_as_it_stood() {
    let file = Scratch::holding("(;SZ[3];B[a1];W[resign])");
    hex(&["solve", "--load", &file.path], "")
        .stdout(contains("Blue wins with perfect play"))
        .stderr(contains("ends in a resignation"));
}

#[test]
#[ignore = "fills a megabyte with positions, which is slow in a debug build"]
fn the_answer_is_unknown_at_the_memory_limit() {
    hex(&["solve", "--size", "9", "--memory", "1", "--json"], "")
        .success()
        .stdout(UNKNOWN)
        .stderr(contains("--memory"));
}

#[test]
fn a_bad_move_is_refused_with_its_number_and_the_reason() {
    for (moves, reason) in [
        ("a1 a1", "move 2: a1 has a stone"),
        ("c1", "move 1: c1 is off the board"),
        ("a1 swap", "move 2: \"swap\" is not a cell"),
        ("a1 b1 a2 b2", "move 4: b2 cannot be played"),
    ] {
        hex(&["solve", "--size", "2", "--moves", moves], "")
            .code(2)
            .stdout("")
            .stderr(contains(reason));
    }
}
