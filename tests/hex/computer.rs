//! Playing the computer. No test here depends on which of several good moves it picks.

use nimm::game::{Game, Search};
use nimm::hex::solver::Solver;
use nimm::hex::{Action, Color, Position, Record};
use predicates::str::{contains, ends_with};

use super::{Scratch, hex, printed, replies};
use crate::common::assert_game_in_both_languages;

const LEVELS: [&str; 4] = ["beginner", "easy", "medium", "expert"];

/// The record of a game with these flags and this input.
fn game(flags: &str, typed: &str) -> Record {
    let file = Scratch::new();
    let flags: Vec<&str> = flags.split(' ').chain(["--save", &file.path]).collect();
    printed(&flags, typed);
    file.record()
}

#[test]
fn the_computer_moves_first_as_red_and_gives_hints() {
    let command = "hex --size 5 --computer red --seed 1 --playouts 500";
    let command: Vec<&str> = command.split(' ').collect();
    assert_game_in_both_languages("computer", &command, &["hint", "quit"]);
}

#[test]
fn a_seed_with_fixed_playouts_repeats_a_game_on_any_number_of_threads() {
    let flags = "--size 6 --computer both --playouts 50 --seed 7";
    let on = |threads| game(&format!("{flags} --threads {threads}"), "");
    assert_eq!(on(1), on(5));
}

#[test]
fn another_seed_gives_another_game() {
    let flags = "--size 7 --computer both --level beginner --playouts 20";
    let with = |seed| game(&format!("{flags} --seed {seed}"), "");
    assert_ne!(with(1), with(2));
}

#[test]
fn the_computer_finishes_a_game_against_itself_on_the_clock() {
    for size in [1, 2, 6] {
        let flags = format!("--size {size} --computer both --swap --seconds 0.01 --threads 2");
        assert!(game(&flags, "").position().board().winner().is_some());
    }
}

#[test]
fn every_level_takes_a_win_in_one() {
    let nearly_won: String = (1..19).map(|row| format!("play b s{row}\n")).collect();
    let commands = format!("boardsize 19\n{nearly_won}play w r19\ngenmove b\n");
    for level in LEVELS {
        let replies = replies(&["--level", level], &*commands);
        assert_eq!(replies.last().unwrap(), "= s19", "{level}");
    }
}

#[test]
fn the_expert_never_lets_a_won_game_on_a_small_board_slip() {
    let mut perfect = Search::default();
    for opening in ["a1", "b1", "a3", "c3"] {
        let file = Scratch::holding(format!("(;SZ[3];B[{opening}])"));
        let flags = ["--computer", "both", "--playouts", "1"];
        printed(
            &[&flags[..], &["--load", &file.path, "--save", &file.path]].concat(),
            "",
        );
        let record = file.record();
        let start = record.start().after(opening.parse().unwrap()).unwrap();
        let blue_wins = !perfect.winning_moves(&start).is_empty();
        assert_eq!(record.winner() == Some(Color::Blue), blue_wins, "{opening}");
    }
}

#[test]
fn the_computer_swaps_a_winning_stone_and_then_plays_red() {
    hex(
        &[
            "--size",
            "3",
            "--swap",
            "--computer",
            "blue",
            "--playouts",
            "9",
        ],
        "b2\nquit\n",
    )
    .stdout(contains("The computer is Red (X), and you are Blue (O)."))
    .stdout(ends_with("Blue (O), your move: "));
}

#[test]
fn the_computer_leaves_a_losing_stone() {
    let record = game("--size 3 --swap --computer blue --playouts 9", "a1\nquit\n");
    assert!(matches!(record.moves()[1], (Color::Blue, Action::Place(_))));
}

#[test]
fn on_a_small_board_the_expert_swaps_exactly_the_winning_stones() {
    let start = Position::start(5).unwrap();
    let solution = Solver::new(1 << 24).solve_all(&start, |_| true).unwrap();
    for cell in start.board().cells() {
        let commands = format!("boardsize 5\nplay b {cell}\ngenmove w\n");
        let replies = replies(&["--swap", "--playouts", "2000"], &*commands);
        let wins = solution.winning_moves.contains(&cell);
        assert_eq!(replies[2].contains("swap"), wins, "{cell}");
    }
}

#[test]
fn the_computer_swaps_the_centre_of_a_large_board_only_under_the_swap_rule() {
    let commands = "play b f6\nreg_genmove w\nparam_game allow_swap 1\ngenmove w\n";
    let replies = replies(&["--playouts", "9"], commands);
    assert!(!replies[1].contains("swap"));
    assert_eq!(replies[3], "= swap-pieces");
}

#[test]
fn after_a_persons_swap_the_computer_moves_as_blue() {
    let record = game("--swap --computer red --playouts 9", "swap\nquit\n");
    let colors: Vec<Color> = record.moves().iter().map(|&(color, _)| color).collect();
    assert_eq!(colors, [Color::Red, Color::Blue, Color::Blue]);
}

#[test]
fn undo_takes_back_the_computers_reply_too() {
    let undone = |flags, typed| game(flags, &format!("{typed}undo\nquit\n")).moves().len();
    assert_eq!(undone("--computer blue --playouts 9", "a1\n"), 0);
    assert_eq!(undone("--computer blue --playouts 9 --swap", "f6\n"), 0);
    assert_eq!(undone("--computer red --playouts 9 --swap", "swap\n"), 1);
    assert_eq!(undone("--computer red --playouts 9", ""), 1);
}
