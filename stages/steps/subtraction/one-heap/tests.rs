mod common;

use common::check;
use my_nimm::one_heap::{winning_take, winning_total};

/// The winning take for each heap up to 100, found by trying every move.
fn search(max_take: usize) -> Vec<Option<usize>> {
    let mut takes: Vec<Option<usize>> = Vec::new();
    for size in 0..=100 {
        let wins = |taken: &usize| takes[size - taken].is_none();
        takes.push((1..=max_take.min(size)).find(wins));
    }
    takes
}

fn check_takes(is_wanted: fn(usize, Option<usize>) -> bool) {
    for max_take in [3, 2, 1, 4, 5, 6, 7, 8, 9, 10, 25] {
        for (size, right) in search(max_take).into_iter().enumerate() {
            if is_wanted(size, right) {
                let heap = " o".repeat(size.min(30)) + if size > 30 { " ..." } else { "" };
                let case = format!("size = {size} {heap}\nwinning_take({size}, {max_take})");
                check(&case, right, || winning_take(size, max_take));
            }
        }
    }
}

fn check_totals(where_one_wins: bool) {
    let takes = search(10);
    for total in 0..=100 {
        let right = takes[100 - total].map(|added| total + added);
        if right.is_some() == where_one_wins {
            let case = format!("winning_total({total})");
            check(&case, right, || winning_total(total));
        }
    }
}

#[test]
fn a_heap_within_reach_is_taken_whole() {
    check_takes(|size, right| right == Some(size));
}

#[test]
fn a_lost_heap_has_no_winning_take() {
    check_takes(|_, right| right.is_none());
}

#[test]
fn the_winning_take_leaves_a_lost_heap() {
    check_takes(|_, right| right.is_some());
}

#[test]
fn a_heap_of_billions_needs_the_formula() {
    for max_take in 1..=10 {
        for rounds in [100_000_000, 234_567_891, 390_000_007] {
            for taken in 0..=max_take {
                let size = rounds * (max_take + 1) + taken;
                let case = format!("winning_take({size}, {max_take})");
                let right = (taken > 0).then_some(taken);
                check(&case, right, || winning_take(size, max_take));
            }
        }
    }
}

#[test]
fn the_race_is_won_by_reaching_the_right_total() {
    check_totals(true);
}

#[test]
fn a_lost_race_has_no_winning_total() {
    check_totals(false);
}

#[test]
fn past_100_there_is_no_move() {
    for total in (101..=250).chain([1000, 4_000_000_000]) {
        let case = format!("winning_total({total})");
        check(&case, None, || winning_total(total));
    }
}
