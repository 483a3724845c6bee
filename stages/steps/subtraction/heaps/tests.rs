mod common;

use common::check;
use my_nimm::heaps::{Heaps, Take};
use my_nimm::player::Player;

/// Up to three small heaps under many rules, with the fewest objects first.
fn positions() -> Vec<Heaps> {
    let mut lists = Vec::from_iter((0..=9).map(|size| vec![size]));
    lists.extend((0..25).map(|n| vec![n / 5, n % 5]));
    lists.extend((0..27).map(|n| vec![n / 9, n / 3 % 3, n % 3]));
    lists.sort_by_key(|sizes| sizes.iter().sum::<usize>());
    let mut positions = Vec::new();
    for sizes in lists {
        for takes in [&[1, 2][..], &[2, 3], &[4, 1, 3]] {
            for last_wins in [true, false] {
                positions.extend([Player::One, Player::Two].map(|turn| Heaps {
                    sizes: sizes.clone(),
                    takes: takes.to_vec(),
                    last_wins,
                    turn,
                }));
            }
        }
    }
    positions
}

fn case(heaps: &Heaps, code: &str) -> String {
    let mut text = String::new();
    for (heap, &size) in heaps.sizes.iter().enumerate() {
        text += &format!("sizes[{heap}]: ({size}){}\n", " o".repeat(size));
    }
    let (takes, wins, turn) = (&heaps.takes, heaps.last_wins, heaps.turn);
    format!("{text}takes: {takes:?}, last_wins: {wins}, turn: {turn:?}\n{code}")
}

/// The pairs of numbers that the rules allow, sorted.
fn legal(heaps: &Heaps) -> Vec<Take> {
    let pairs = (0..heaps.sizes.len()).flat_map(|a| (1..=heaps.sizes[a]).map(move |b| (a, b)));
    pairs.filter(|pair| heaps.takes.contains(&pair.1)).collect()
}

/// Your moves are sorted before they are compared, so any order is right.
fn check_moves(is_enough: fn(&[Take], &[Take]) -> bool) {
    for heaps in positions() {
        let right = legal(&heaps);
        check(&case(&heaps, "heaps.moves()"), right.clone(), || {
            let mut yours = heaps.moves();
            yours.sort();
            let passes = is_enough(&yours, &right);
            if passes { right } else { yours }
        });
    }
}

fn check_finished_games(objects_are_left: bool) {
    for heaps in positions() {
        let has_objects = heaps.sizes.iter().any(|&size| size > 0);
        if legal(&heaps).is_empty() && has_objects == objects_are_left {
            let one_wins = (heaps.turn == Player::Two) == heaps.last_wins;
            let winner = if one_wins { Player::One } else { Player::Two };
            let case = case(&heaps, "heaps.winner()");
            check(&case, Some(winner), || heaps.winner());
        }
    }
}

#[test]
fn every_take_that_fits_a_heap_is_a_move() {
    check_moves(|yours, right| right.iter().all(|take| yours.contains(take)));
}

#[test]
fn nothing_else_is_a_move() {
    check_moves(|yours, right| yours == right);
}

#[test]
fn a_move_takes_from_its_own_heap() {
    for heaps in positions() {
        for take in legal(&heaps) {
            let mut sizes = heaps.sizes.clone();
            sizes[take.0] -= take.1;
            let case = case(&heaps, &format!("heaps.after({take:?}).sizes"));
            check(&case, sizes, || heaps.after(take).sizes);
        }
    }
}

#[test]
fn a_move_passes_the_turn_and_keeps_the_rules() {
    for heaps in positions() {
        for take in legal(&heaps) {
            let field = |name| case(&heaps, &format!("heaps.after({take:?}).{name}"));
            let next = || heaps.after(take);
            check(&field("turn"), heaps.turn.other(), || next().turn);
            check(&field("takes"), heaps.takes.clone(), || next().takes);
            check(&field("last_wins"), heaps.last_wins, || next().last_wins);
        }
    }
}

#[test]
fn nobody_has_won_while_a_move_is_left() {
    for heaps in positions() {
        if !legal(&heaps).is_empty() {
            check(&case(&heaps, "heaps.winner()"), None, || heaps.winner());
        }
    }
}

#[test]
fn the_last_move_wins_or_loses_as_the_rules_say() {
    check_finished_games(false);
}

#[test]
fn the_game_is_over_when_no_take_fits() {
    check_finished_games(true);
}
