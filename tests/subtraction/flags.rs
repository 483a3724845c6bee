//! Flags that contradict each other, make no sense, or sit at a limit.

use predicates::prelude::*;
use predicates::str::contains;

use super::run;

fn assert_refused(flags: &str, cause: &str) {
    run(flags, "").code(2).stdout("").stderr(contains(cause));
}

#[test]
fn a_contradiction_names_both_flags() {
    for (flag, rivals) in [
        ("--max 3", &["--takes 1,3", "--takes any"][..]),
        (
            "--bachet",
            &["--heaps 9", "--max 4", "--takes any", "--last loses"],
        ),
        (
            "--grundy",
            &["--analyze", "--heaps 9", "--last wins", "--first 2"],
        ),
        (
            "--analyze",
            &["--player1 random", "--player2 person", "--first 1"],
        ),
    ] {
        for rival in rivals {
            let [a, b] = [flag, rival].map(|text| text.split(' ').next().unwrap());
            assert_refused(&format!("{flag} {rival}"), &format!("{a} and {b} do not"));
            assert_refused(
                &format!("{rival} {flag} --lang tr"),
                &format!("{a} ile {b}"),
            );
        }
    }
}

#[test]
fn a_senseless_flag_names_the_cause() {
    let digits = "9".repeat(40);
    for (flags, cause) in [
        ("--json", "--analyze --json"),
        ("--max 0", "--max: a move must take at least one"),
        ("--takes 0,1", "--takes: a move must take at least one"),
        ("--max -1", "--max: \"-1\" is not a whole number"),
        ("--heaps -3,4", "--heaps: \"-3\" is not a whole number"),
        ("--heaps 1.5", "--heaps: \"1.5\" is not a whole number"),
        ("--takes all", "--takes any"),
        ("--heaps=", "--heaps: a number is missing"),
        ("--takes 1,,3", "--takes: a number is missing"),
        (&format!("--heaps {digits}"), "too large"),
        (&format!("--max {digits}"), "too large"),
        ("--takes 1,1000000000000 --analyze", "limit of 1000000"),
        ("--heaps 0,0", "no move to make"),
        ("--heaps 1,2 --takes 3,4", "no move to make"),
        (
            "--heaps 9000000 --player1 random",
            "more than 1000000 moves",
        ),
        ("--first 3", "the players are 1 and 2"),
    ] {
        assert_refused(flags, cause);
    }
}

#[test]
fn the_largest_numbers_are_explained_without_overflow() {
    let top = u64::MAX;
    let below = top - 1;
    let twice = 2 * u128::from(below);
    run(&format!("--grundy --max {below}"), "")
        .success()
        .stdout(contains(format!("{top}–{twice}")).and(contains("first 1000 values")));
    run(&format!("--analyze --max {below} --heaps {top}"), "")
        .success()
        .stdout(contains(format!("take {below} from heap 1")));
}

#[test]
fn the_json_is_the_same_in_both_languages() {
    for lang in ["tr", "en"] {
        run(&format!("--bachet --analyze --json --lang {lang}"), "")
            .stdout("{\"mover\":\"wins\",\"winning_moves\":[{\"heap\":1,\"take\":1}]}\n");
    }
}

#[test]
fn the_example_of_a_move_is_legal() {
    run("--takes 2,5 --heaps 7,1 --first 1 --lang en", "quit\n").stdout(contains("such as 1 2"));
}
