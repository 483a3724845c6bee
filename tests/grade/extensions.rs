//! What a program earns when it fails an extension.

use crate::common::desk::{Desk, program};
use crate::common::{edited, has};

/// Something in `exact_en.py`, and what takes its place.
type Edit<'a> = (&'a str, &'a str);

const NO_OVERDRAW: Edit = ("not in (1, 2)", "not in (1, 2) or t > n");
const NO_VALIDATION: Edit = ("while t not in (1, 2)", "while False");
const WRONG_WINNER: Edit = ("{p} wins", "{3 - p} wins");
const ONE_ALWAYS_WINS: Edit = ("{p} wins", "1 wins");
const LOSES_TURN: Edit = (
    "t = int(input(f\"Please enter 1 or 2: \"))",
    "t = 0\n        break",
);
const NEVER_ENDS: Edit = ("n > 0", "n != 0");

/// Each case is some edits on top of `attempt`, and the `highest_stage|score` that they earn.
fn assert_scores(stage: &str, attempt: &[Edit], cases: &[(&[Edit], &str)]) {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    for (index, (edits, _)) in cases.iter().enumerate() {
        let mut code = program("exact_en.py");
        for (old, new) in attempt.iter().chain(*edits) {
            code = edited(&code, old, new);
        }
        desk.write(&format!("class/{index}.py"), code);
    }
    let words = format!("grade class --stage {stage} --match rules --csv grades.csv");
    desk.nimm(&words).assert().success();
    let expected: Vec<&str> = cases.iter().map(|(_, score)| *score).collect();
    assert_eq!(desk.columns("highest_stage score"), expected);
}

const COMPUTER: Edit = (
    "    t = int(input(f\"Player",
    "    if p == 2 and has_computer:
        print('The computer takes 1')
        n, p = n - 1, 1
        continue
    t = int(input(f\"Player",
);

#[test]
fn a_computer_that_is_not_random_costs_only_the_extension() {
    assert_scores(
        "random-ai",
        &[COMPUTER, ("n = 20", "n, has_computer = 20, True")],
        &[
            (&[NO_OVERDRAW], "4|80"),
            (&[("20, True", "20, False")], "4|80"),
            (&[NO_OVERDRAW, WRONG_WINNER], "3|60"),
            (&[NO_VALIDATION], "2|40"),
            (&[NO_OVERDRAW, ("n - 1, 1", "n - 2, 1")], "|0"),
        ],
    );
}

#[test]
fn a_computer_that_misses_a_win_costs_only_the_extension() {
    let menu = "has_computer = input('Person (1) or computer (2)? ') == '2'
p = int(input('Who starts, you (1) or the computer (2)? ')) if has_computer else 1";
    assert_scores(
        "perfect-ai",
        &[COMPUTER, NO_OVERDRAW, ("p = 1", menu)],
        &[(&[], "4|80"), (&[WRONG_WINNER], "3|60")],
    );
}

#[test]
fn an_ignored_win_rule_costs_only_the_extension() {
    let menu = "input('Does the last stone win (1) or lose (2)? ')\nn = 20";
    assert_scores(
        "win-rule",
        &[("n = 20", menu)],
        &[
            (&[NO_OVERDRAW], "4|80"),
            (&[NO_OVERDRAW, WRONG_WINNER], "3|60"),
            (&[NO_VALIDATION], "2|40"),
        ],
    );
}

#[test]
fn a_slip_in_going_again_costs_only_the_extension() {
    assert_scores(
        "go-again",
        &[],
        &[
            (&[("p = 3 - p", "if n % 3 or n <= 3: p = 3 - p")], "4|80"),
            (&[("p = 3 - p", "if (n + t) % 3: p = 3 - p")], "4|80"),
            (&[("p = 3 - p", "pass")], "1|20"),
            // The missing extra turn comes first in every game, and must not hide these.
            (&[ONE_ALWAYS_WINS], "3|60"),
            (&[NEVER_ENDS], "1|20"),
            (&[LOSES_TURN], "1|20"),
        ],
    );
}

#[test]
fn taking_more_than_is_left_costs_only_the_extension_if_the_game_ends() {
    assert_scores(
        "take-three",
        &[("(1, 2)", "(1, 2, 3)")],
        &[(&[], "4|80"), (&[NEVER_ENDS], "1|20")],
    );
}
