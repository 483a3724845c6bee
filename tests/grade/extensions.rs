//! What a program earns at an extension, and when it has gone past the assigned stage.

use predicates::str::contains;

use crate::common::desk::{Desk, program};
use crate::common::{crate_file, edited, has};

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
    let programs = Vec::from_iter(cases.iter().map(|(edits, _)| [attempt, edits].concat()));
    let desk = class_of(&Vec::from_iter(programs.iter().map(Vec::as_slice)));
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
            (&[NO_OVERDRAW, WRONG_WINNER], "4|80"),
            (&[NO_VALIDATION], "2|40"),
            (&[NO_OVERDRAW, ("n - 1, 1", "n - 2, 1")], "4|80"),
            // Without an attempt, the stages' own games count.
            (&[("20, True", "20, False"), WRONG_WINNER], "3|60"),
            (&[("20, True", "20, False"), ("n -= t", "n -= 2")], "|0"),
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
        &[(&[], "4|80"), (&[WRONG_WINNER], "4|80")],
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
            (&[NO_OVERDRAW, WRONG_WINNER], "4|80"),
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
            (&[("p = 3 - p", "if n % 3 != 1: p = 3 - p")], "4|80"),
            // At 0 the turn stays, so the winner is wrong.
            (&[NO_OVERDRAW, ("p = 3 - p", "if n % 3: p = 3 - p")], "4|80"),
            (
                &[("p = 3 - p", "if n % 3 != 0: print('Player ' + p)")],
                "4|80",
            ),
            (
                &[("p = 3 - p", "if n % 3: p = 3 - p"), ("n -= t", "n -= 1")],
                "|0",
            ),
            (&[("p = 3 - p", "pass")], "1|20"),
            // The missing extra turn comes first in every game, and must not hide these.
            (&[ONE_ALWAYS_WINS], "3|60"),
            (&[NEVER_ENDS], "1|20"),
            (&[LOSES_TURN], "1|20"),
        ],
    );
}

#[test]
fn a_slip_in_taking_three_costs_only_the_extension() {
    assert_scores(
        "take-three",
        &[("(1, 2)", "(1, 2, 3)")],
        &[
            (&[], "4|80"),
            (&[NEVER_ENDS], "4|80"),
            (&[("while t not in (1, 2, 3)", "while False")], "2|40"),
        ],
    );
}

#[test]
fn a_slip_in_refusing_the_last_stones_costs_only_the_extension() {
    assert_scores(
        "last-stone",
        &[],
        &[
            (&[("not in (1, 2)", "not in (1, 2) or t >= n")], "4|80"),
            (
                &[(
                    "    n -= t",
                    "    if t > n: t = int(input('Again: '))\n    n -= t",
                )],
                "4|80",
            ),
            (&[NO_OVERDRAW, WRONG_WINNER], "3|60"),
            (&[NEVER_ENDS], "1|20"),
        ],
    );
}

const GOES_AGAIN: Edit = ("p = 3 - p", "if n % 3 or n == 0: p = 3 - p");
const TAKES_THREE: Edit = ("not in (1, 2)", "not in (1, 2, 3) or t > n");
const OFFERS_THREE: Edit = ("1 or 2", "1, 2 or 3");
const ASKS_THE_RULE: [Edit; 2] = [
    (
        "n = 20",
        "wins = input('Does the last stone win (1) or lose (2)? ') == '1'\nn = 20",
    ),
    ("{p} wins", "{3 - p if wins else p} wins"),
];
const RANDOM: [Edit; 3] = [
    COMPUTER,
    ("n = 20", "import random\nn, has_computer = 20, True"),
    (
        "print('The computer takes 1')\n        n, p = n - 1, 1",
        "t = random.randint(1, min(2, n))\n        print('The computer takes', t)\n        n, p = n - t, 1",
    ),
];

fn class_of(programs: &[&[Edit]]) -> Desk {
    let desk = Desk::new();
    for (index, edits) in programs.iter().enumerate() {
        let code = program("exact_en.py");
        let code = (edits.iter()).fold(code, |code, (old, new)| edited(&code, old, new));
        desk.write(&format!("class/{index}.py"), code);
    }
    desk
}

#[test]
fn a_later_stage_earns_full_marks_at_an_earlier_one() {
    if !has("python3") {
        return;
    }
    let desk = class_of(&[
        &[],
        &[WRONG_WINNER],
        &[NO_VALIDATION],
        &[("n -= t", "n -= 2")],
    ]);
    for (stage, expected) in [
        (1, ["pass|4|100", "pass|3|100", "pass|2|100", "fail|1|0"]),
        (3, ["pass|4|100", "pass|3|100", "fail|3|66.67", "fail|3|0"]),
    ] {
        let words = format!("grade class --stage {stage} --csv grades.csv");
        desk.nimm(&words).assert().success();
        assert_eq!(desk.columns("verdict stage score"), expected);
        assert!(desk.columns("note")[0].contains("passes Stage 4"));
    }
}

#[test]
fn a_right_extension_earns_full_marks_at_stage_4_and_a_slip_like_it_does_not() {
    if !has("python3") {
        return;
    }
    let desk = class_of(&[
        &[NO_OVERDRAW, GOES_AGAIN],
        &[TAKES_THREE, OFFERS_THREE],
        &[NO_OVERDRAW, ASKS_THE_RULE[0], ASKS_THE_RULE[1]],
        &[NO_OVERDRAW, RANDOM[0], RANDOM[1], RANDOM[2]],
        &[TAKES_THREE],
        &[NO_OVERDRAW, ("There are", "We have")],
    ]);
    desk.grade("class").success();
    assert_eq!(
        desk.columns("stage score"),
        [
            "go-again|100",
            "take-three|100",
            "win-rule|100",
            "random-ai|100",
            "4|50",
            "4|87.5"
        ]
    );
}

#[test]
fn an_extension_that_was_not_assigned_passes_or_is_left_to_a_person() {
    if !has("python3") {
        return;
    }
    let slip = ("p = 3 - p", "if n % 3: p = 3 - p");
    let desk = class_of(&[&[NO_OVERDRAW, GOES_AGAIN], &[NO_OVERDRAW, slip]]);
    for stage in ["4", "last-stone"] {
        let words = format!("grade class --stage {stage} --csv grades.csv");
        desk.nimm(&words).assert().success();
        assert_eq!(
            desk.columns("verdict stage score mistakes"),
            ["pass|go-again|100|", "unclear|go-again||wrong-winner"]
        );
        assert!(desk.columns("note")[1].contains("attempts ext-go-again"));
    }
}

#[test]
fn a_skipped_extension_does_not_count_in_place_of_the_students_own() {
    let desk = Desk::new();
    desk.nimm("new class/ada --from go-again")
        .assert()
        .success();
    let ours = crate_file("stages/steps/extensions/go-again/solution.rs");
    desk.write("class/ada/src/bin/go-again.rs", edited(&ours, "% 3", "% 4"));
    let grade = "grade class --any-of win-rule,go-again --match rules --csv grades.csv";
    desk.nimm(grade).assert().success();
    assert_eq!(desk.columns("stage score"), ["go-again|80"]);
}

#[test]
fn each_student_is_graded_on_the_extension_that_they_chose() {
    if !has("python3") {
        return;
    }
    let desk = class_of(&[
        &[NO_OVERDRAW, GOES_AGAIN],
        &[TAKES_THREE, OFFERS_THREE],
        &[NO_OVERDRAW, ASKS_THE_RULE[0], ASKS_THE_RULE[1]],
        &[NO_OVERDRAW, ASKS_THE_RULE[0]],
        &[NO_OVERDRAW, ("p = 3 - p", "if n % 3: p = 3 - p")],
        &[],
    ]);
    let grade = "grade class --match rules --csv grades.csv --any-of";
    let words = format!("{grade} take-three,win-rule,go-again");
    desk.nimm(&words).assert().success();
    assert_eq!(
        desk.columns("stage score"),
        [
            "go-again|100",
            "take-three|100",
            "win-rule|100",
            "win-rule|80",
            "go-again|80",
            "take-three|80"
        ]
    );
    let refused = desk.nimm(&format!("{grade} go-again,pile")).assert();
    refused.code(2).stderr(contains("last-stone,win-rule"));
}
