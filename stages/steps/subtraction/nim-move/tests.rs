mod common;

use common::check;
use my_nimm::nim_move::winning_moves;

type Moves = Vec<(usize, usize)>;

/// Small positions of Nim with their winning moves, found by trying every move.
fn search() -> Vec<(Vec<usize>, Moves)> {
    let mut all = Vec::new();
    for (count, base) in [(0, 1_usize), (1, 16), (2, 16), (3, 8), (4, 4), (5, 3)] {
        // The heaps are the digits of `code`, so a move leads to a smaller code.
        let mut found: Vec<(Vec<usize>, Moves)> = Vec::new();
        for code in 0..base.pow(count) {
            let (mut sizes, mut moves) = (Vec::new(), Vec::new());
            for heap in 0..count {
                let unit = base.pow(heap);
                let size = code / unit % base;
                let wins = |taken: &usize| found[code - taken * unit].1.is_empty();
                moves.extend((1..=size).filter(wins).map(|taken| (heap as usize, taken)));
                sizes.push(size);
            }
            found.push((sizes, moves));
        }
        found.sort_by_key(|(sizes, _)| (sizes.contains(&0), sizes.iter().sum::<usize>()));
        all.extend(found);
    }
    all
}

fn case(sizes: &[usize]) -> String {
    let mut case = String::new();
    for (heap, &size) in sizes.iter().enumerate() {
        case += &format!("sizes[{heap}] = {size:<2}{}\n", " o".repeat(size));
    }
    case + &format!("winning_moves(&{sizes:?})")
}

/// Your winning moves may come in any order.
fn sorted_moves(sizes: &[usize]) -> Moves {
    let mut moves = winning_moves(sizes);
    moves.sort();
    moves
}

fn check_moves(is_wanted: fn(&[usize], &Moves) -> bool) {
    for (sizes, right) in search() {
        if is_wanted(&sizes, &right) {
            check(&case(&sizes), right, || sorted_moves(&sizes));
        }
    }
}

#[test]
fn a_single_heap_is_taken_whole() {
    check_moves(|sizes, right| sizes.len() == 1 && !right.is_empty());
}

#[test]
fn a_lost_position_has_no_winning_move() {
    check_moves(|_, right| right.is_empty());
}

#[test]
fn the_winning_move_leaves_a_lost_position() {
    check_moves(|_, right| right.len() == 1);
}

#[test]
fn every_winning_move_is_listed_once() {
    check_moves(|_, right| right.len() > 1);
}

#[test]
fn two_large_heaps_are_made_equal() {
    for (small, large) in [(15, 16), (21, 42), (100, 300), (511, 513), (777, 1000)] {
        for (heap, sizes) in [(0, [large, small]), (1, [small, large])] {
            let case = format!("winning_moves(&{sizes:?})");
            check(&case, vec![(heap, large - small)], || sorted_moves(&sizes));
        }
    }
}
