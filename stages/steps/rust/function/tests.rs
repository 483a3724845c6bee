mod common;

use common::{check, draw};
use my_nimm::moves::{is_legal, largest_take};

fn check_is_legal(taken: i64, most: i64, expected: bool) {
    let case = format!("is_legal({taken}, {most})");
    check(&case, expected, || is_legal(taken, most));
}

fn check_largest_take(stones: i64, max_take: i64, expected: i64) {
    let case = format!("{}\nlargest_take({stones}, {max_take})", draw(stones));
    check(&case, expected, || largest_take(stones, max_take));
}

#[test]
fn every_move_from_one_to_the_largest_is_legal() {
    for most in 1..=30 {
        for taken in 1..=most {
            check_is_legal(taken, most, true);
        }
    }
}

#[test]
fn less_than_one_is_refused() {
    for most in 1..=30 {
        for below in 0..=30 {
            check_is_legal(-below, most, false);
        }
    }
}

#[test]
fn more_than_the_largest_move_is_refused() {
    for most in 1..=30 {
        for above in 1..=30 {
            check_is_legal(most + above, most, false);
        }
    }
}

#[test]
fn the_rules_limit_a_move_from_a_large_pile() {
    for stones in 1..=30 {
        for max_take in 1..=stones {
            check_largest_take(stones, max_take, max_take);
        }
    }
}

#[test]
fn a_small_pile_limits_the_move() {
    for max_take in 1..=30 {
        for stones in 1..max_take {
            check_largest_take(stones, max_take, stones);
        }
    }
}
