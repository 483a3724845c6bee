mod common;

use std::collections::HashMap;

use common::check;
use my_nimm::best_move::{best_move, heap_values};
use my_nimm::grundy::values;
use my_nimm::heaps::{Heaps, Take};
use my_nimm::player::Player;

/// Small positions with these takes. Those with fewer objects come first.
fn positions(takes: &[usize], last_wins: bool) -> Vec<Heaps> {
    let mut lists = Vec::from_iter((0..=9).map(|size| vec![size]));
    lists.extend((0..25).map(|n| vec![n / 5, n % 5]));
    lists.extend((0..8).map(|n| vec![1 + n / 4, 1 + n / 2 % 2, 1 + n % 2 * 2]));
    lists.extend([vec![1, 1, 0, 1, 2], vec![3, 4, 5], vec![7, 2, 6]]);
    lists.sort_by_key(|sizes| sizes.iter().sum::<usize>());
    let position = |sizes: Vec<usize>| Heaps {
        turn: [Player::One, Player::Two][sizes[0] % 2],
        sizes,
        takes: takes.to_vec(),
        last_wins,
    };
    lists.into_iter().map(position).collect()
}

const TAKES: [&[usize]; 4] = [&[1, 2], &[1, 2, 3, 4, 5], &[2, 3], &[4, 1, 3]];

fn case(heaps: &Heaps, code: &str) -> String {
    let mut text = String::new();
    for (heap, &size) in heaps.sizes.iter().enumerate() {
        text += &format!("sizes[{heap}]: ({size}){}\n", " o".repeat(size));
    }
    let (takes, wins, turn) = (&heaps.takes, heaps.last_wins, heaps.turn);
    format!("{text}takes: {takes:?}, last_wins: {wins}, turn: {turn:?}\n{code}")
}

/// Whether the mover wins these heaps, by trying every game from them.
fn search(heaps: &Heaps, known: &mut HashMap<Vec<usize>, bool>) -> bool {
    if let Some(&wins) = known.get(&heaps.sizes) {
        return wins;
    }
    let wins = match heaps.winner() {
        Some(winner) => winner == heaps.turn,
        None => (heaps.moves().into_iter()).any(|take| !search(&heaps.after(take), known)),
    };
    known.insert(heaps.sizes.clone(), wins);
    wins
}

/// Any of these moves is right. The report shows one of them.
fn check_among(heaps: &Heaps, right: &[Take]) {
    let case = case(heaps, "best_move(&heaps)");
    check(&case, right.first().copied(), || {
        let yours = best_move(heaps)?;
        let is_right = right.contains(&yours);
        Some(if is_right { right[0] } else { yours })
    });
}

fn check_won_positions(last_wins: bool) {
    for takes in TAKES {
        let mut known = HashMap::new();
        for heaps in positions(takes, last_wins) {
            let mut winning = heaps.moves();
            winning.retain(|&take| !search(&heaps.after(take), &mut known));
            if !winning.is_empty() {
                check_among(&heaps, &winning);
            }
        }
    }
}

#[test]
fn each_heap_gets_its_grundy_value() {
    for takes in TAKES {
        let table = values(takes, 9);
        for heaps in positions(takes, true) {
            let right = Vec::from_iter(heaps.sizes.iter().map(|size| table[*size]));
            let case = case(&heaps, "heap_values(&heaps)");
            check(&case, right, || heap_values(&heaps));
        }
    }
}

#[test]
fn a_finished_game_has_no_move() {
    for (takes, last_wins) in TAKES.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        for heaps in positions(takes, last_wins) {
            if heaps.moves().is_empty() {
                check_among(&heaps, &[]);
            }
        }
    }
}

#[test]
fn a_win_is_found_when_the_last_move_wins() {
    check_won_positions(true);
}

#[test]
fn a_win_is_found_when_the_last_move_loses() {
    check_won_positions(false);
}

#[test]
fn a_lost_position_still_gets_a_legal_move() {
    for (takes, last_wins) in TAKES.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let mut known = HashMap::new();
        for heaps in positions(takes, last_wins) {
            if !search(&heaps, &mut known) {
                check_among(&heaps, &heaps.moves());
            }
        }
    }
}
