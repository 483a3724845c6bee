//! Two people at one keyboard.

use predicates::str::{contains, ends_with};

use super::{Scratch, hex, printed, summary};
use crate::common::assert_game_in_both_languages;

/// The position after these lines are typed.
fn after(flags: &[&str], typed: impl Into<Vec<u8>>) -> String {
    let file = Scratch::new();
    let input = [typed.into(), b"\nquit\n".to_vec()].concat();
    printed(&[flags, &["--save", &file.path]].concat(), input);
    summary(&file.record().position())
}

#[test]
fn a_chain_from_top_to_bottom_wins_for_red() {
    let typed = ["c3", "c2", "d2", "c4", "b4", "d1", "e1", "b5", "a5"];
    assert_game_in_both_languages("sample", &["hex", "--size", "5"], &typed);
}

#[test]
fn an_illegal_move_says_why_and_asks_again() {
    let typed = ["undo", "b2", "b2", "d1", "two", "swap", "help", "resign"];
    assert_game_in_both_languages("mistakes", &["hex", "--size", "3"], &typed);
}

#[test]
fn a_swap_exchanges_the_colours_and_leaves_the_stone() {
    let typed = ["b2", "swap", "swap", "a1", "quit"];
    assert_game_in_both_languages("swap", &["hex", "--size", "3", "--swap"], &typed);
}

#[test]
fn a_chain_from_left_to_right_wins_for_blue() {
    hex(&["--size", "2"], "a1\na2\nb2\nb1\n")
        .success()
        .stdout(ends_with("a2 b1\nBlue wins!\n"));
}

#[test]
fn the_board_is_11_by_11_unless_another_size_is_given() {
    assert_eq!(after(&[], "l1\na12\nk11"), "k11 / / Blue");
    assert_eq!(after(&["--size", "19"], "s19"), "s19 / / Blue");
    hex(&["--size", "1"], "a1\n").stdout(ends_with("Red wins!\n"));
}

#[test]
fn the_largest_board_fits_80_columns() {
    let screen = printed(&["--size", "19"], "s19\nquit\n");
    assert!(screen.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn capitals_spaces_and_turkish_letters_name_cells() {
    assert_eq!(
        after(&[], "A1\n b1 \nı3\nİ4\r\nI5"),
        "a1 i3 i5 / b1 i4 / Blue"
    );
}

#[test]
fn nonsense_changes_nothing() {
    let digits = "9".repeat(40);
    let words = format!("a1\n\n1.5\n{digits}\na{digits}\na0\na-1\nz1\nb2 c3\n");
    let typed = [words.as_bytes(), b"\xff\xfe"].concat();
    assert_eq!(after(&[], typed), "a1 / / Blue");
}

#[test]
fn undo_takes_back_one_move_in_either_language() {
    assert_eq!(after(&[], "a1\nb1\nc1\nUNDO"), "a1 / b1 / Red");
    assert_eq!(after(&[], "a1\nb1\nGERİ\ngeri al"), "/ / Red");
}

#[test]
fn a_swap_that_is_undone_is_offered_again() {
    let screen = printed(&["--swap"], "a1\ntakas\nundo\nÇIK\n");
    assert!(screen.ends_with("your move (or swap): "), "{screen}");
}

#[test]
fn the_end_of_the_input_is_an_error() {
    hex(&[], "a1\n").code(1).stderr(contains("input ended"));
}

#[test]
fn a_flag_out_of_range_is_refused_by_name() {
    for [flag, value] in [
        ["--size", "0"],
        ["--size", "20"],
        ["--size", "99999999999999999999999"],
        ["--seconds", "0"],
        ["--seconds", "NaN"],
        ["--seconds", "1e300"],
        ["--threads", "0"],
        ["--playouts", "0"],
        ["--computer", "green"],
    ] {
        hex(&[flag, value], "").code(2).stderr(contains(flag));
    }
}

#[test]
fn a_flag_of_the_game_is_not_ignored_before_a_tool() {
    for tool in ["gtp", "solve"] {
        hex(&["--size", "5", tool], "")
            .code(2)
            .stderr(contains(format!("after '{tool}'")));
    }
    hex(&["--lang", "tr", "gtp"], "").success();
}

#[test]
fn a_number_out_of_range_is_refused_in_plain_words() {
    for flag in ["--size", "--seconds", "--playouts", "--threads"] {
        for value in ["0", "-1"] {
            hex(&[flag, value], "").code(2).stderr(contains("give a "));
        }
    }
}
