use nimm::subtraction::{LastStone, Position, Takes};

use crate::best_move::{best_move, heap_values};
use crate::grundy::values;
use crate::heaps::Heaps;
use crate::misere::is_lost;
use crate::nim_move::winning_moves;
use crate::one_heap::winning_take;
use crate::period::{find_period, value_of};
use crate::player::Player;

fn wide(numbers: &[usize]) -> Vec<u64> {
    numbers.iter().map(|&number| number as u64).collect()
}

fn position(sizes: &[usize], takes: &[usize], last: LastStone) -> Position {
    Position::new(wide(sizes), Takes::from_list(&wide(takes)).unwrap(), last)
}

fn winning_moves_of(position: &Position) -> Vec<(usize, usize)> {
    let moves = position.analyze().winning_moves.into_iter();
    moves.map(|it| (it.heap, it.take as usize)).collect()
}

fn three_heaps() -> impl Iterator<Item = [usize; 3]> {
    (0..512).map(|number| [number / 64, number / 8 % 8, number % 8])
}

#[test]
fn the_take_from_one_heap() {
    for max_take in 1..=10 {
        for size in 0..50 {
            let position = position(&[size], &Vec::from_iter(1..=max_take), LastStone::Wins);
            let plain = winning_take(size, max_take).map(|take| (0, take));
            assert_eq!(winning_moves_of(&position), Vec::from_iter(plain));
        }
    }
}

#[test]
fn the_winning_moves_of_nim() {
    for sizes in three_heaps() {
        let position = position(&sizes, &Vec::from_iter(1..=7), LastStone::Wins);
        assert_eq!(winning_moves_of(&position), winning_moves(&sizes));
    }
}

#[test]
fn the_values_of_every_set_of_takes_up_to_eight() {
    for set in 1..256 {
        let takes = Vec::from_iter((1..=8).filter(|take| set >> (take - 1) & 1 == 1));
        let fast = Takes::from_list(&wide(&takes)).unwrap();
        let table = values(&takes, 200);
        let (start, period) = find_period(&table, takes[takes.len() - 1]).unwrap();
        for size in (0..200).chain([1_000_000_000]) {
            let plain = value_of(size, &table, start, period);
            assert_eq!(fast.grundy_value(size as u64), plain as u64, "{takes:?}");
        }
    }
}

#[test]
fn the_verdict_and_the_best_move_under_both_endings() {
    for takes in [&[1, 2][..], &[1, 2, 3, 4, 5, 6, 7], &[1, 3, 4], &[2, 4, 7]] {
        for (last, last_wins) in [(LastStone::Wins, true), (LastStone::Loses, false)] {
            for sizes in three_heaps() {
                let heaps = Heaps {
                    sizes: sizes.to_vec(),
                    takes: takes.to_vec(),
                    last_wins,
                    turn: Player::One,
                };
                let position = position(&sizes, takes, last);
                let is_lost = is_lost(&heap_values(&heaps), last_wins);
                assert_eq!(position.analyze().mover_wins, !is_lost, "{position:?}");
                if let Some(take) = best_move(&heaps) {
                    assert_eq!(winning_moves_of(&position).contains(&take), !is_lost);
                }
            }
        }
    }
}
