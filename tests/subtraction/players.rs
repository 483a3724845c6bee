//! The computer's two players, and a person at the prompt.

use std::collections::HashMap;

use nimm::game::{Game, Player};
use nimm::subtraction::{LastStone, Position, Takes};
use predicates::prelude::*;
use predicates::str::{contains, ends_with};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::{HUGE, run, small_sets, takes};

#[test]
fn the_perfect_player_wins_every_won_game() {
    let mut rng = StdRng::seed_from_u64(1939);
    for list in small_sets() {
        for last in [LastStone::Wins, LastStone::Loses] {
            let heaps = (0..4).map(|_| rng.random_range(0..30)).collect();
            let mut position = Position::new(heaps, takes(&list), last);
            let favourite = if position.analyze().mover_wins {
                Player::One
            } else {
                Player::Two
            };
            while let Some(chosen) = position.perfect_move(&mut rng) {
                position = position.after(chosen).unwrap();
            }
            assert_eq!(position.winner(), Some(favourite));
        }
    }
}

#[test]
fn the_random_player_gives_every_move_the_same_chance() {
    let mut rng = StdRng::seed_from_u64(7);
    let position = Position::new(vec![1, 0, 3, 9], takes(&[1, 3, 4]), LastStone::Wins);
    let mut counts = HashMap::new();
    for _ in 0..6000 {
        let chosen = position.random_move(&mut rng).unwrap();
        *counts.entry(chosen).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6);
    for legal in position.moves() {
        assert!((900..1100).contains(&counts[&legal]), "{counts:?}");
    }
}

#[test]
fn the_random_player_moves_among_more_moves_than_a_u64_counts() {
    let mut rng = StdRng::seed_from_u64(7);
    let position = Position::new(vec![HUGE; 1000], Takes::Any, LastStone::Wins);
    let moves: Vec<_> = (0..50)
        .flat_map(|_| position.random_move(&mut rng))
        .collect();
    assert!(moves.iter().all(|&chosen| position.after(chosen).is_ok()));
    assert!(moves.iter().any(|chosen| chosen.heap > 500));
}

#[test]
fn a_seed_repeats_a_game_on_huge_heaps() {
    let game = |seed| {
        let flags = format!("--heaps {HUGE},{HUGE},5 --takes any --player1 random --seed {seed}");
        run(&flags, "").success().get_output().stdout.clone()
    };
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn whoever_starts_the_default_table_loses() {
    for (first, winner) in [(1, 2), (2, 1)] {
        let flags = format!("--player1 perfect --first {first} --seed 3");
        run(&flags, "").stdout(ends_with(format!("Player {winner} wins!\n")));
    }
}

#[test]
fn nonsense_is_asked_again_and_changes_nothing() {
    let digits = "9".repeat(40);
    let mut nonsense = format!("word\n\n1.5\n1,2\n-1\n{digits}\n1 {digits}\n1 1 1\n").into_bytes();
    nonsense.extend(b"\xff\xfe\n");
    let typed = [&nonsense[..], b"1\n", &nonsense, b"3\n"].concat();
    run("--heaps 3 --last wins", typed)
        .success()
        .stdout(contains("Please enter 1 or 2").count(9))
        .stdout(contains("Type a number").count(10))
        .stdout(ends_with("Player 1 wins!\n"));
}

#[test]
fn commands_work_in_both_languages_and_any_case() {
    for quit in ["quit", "QUIT", "çık", "ÇIK", "cik"] {
        let typed = format!("İPUCU\nIPUCU\nHint\nGERİ\n{quit}\n");
        run("--bachet --first 1", typed)
            .success()
            .stdout(contains("To win, add 1.").count(3))
            .stdout(contains("no move to undo").and(ends_with("unfinished.\n")));
    }
    run("--bachet", "quit\n").success();
}

#[test]
fn between_two_people_undo_takes_back_one_move() {
    run("--heaps 5 --player2 person", "1\n2\nundo\nquit\n").stdout(ends_with(
        "(4) ● ● ● ●\nPlayer 2, how many do you take? The game is left unfinished.\n",
    ));
}

#[test]
fn the_end_of_the_input_is_one_line_and_exit_code_1() {
    let message = "The input ended before the game did.\n";
    run("--first 1", "").code(1).stderr(message);
}
