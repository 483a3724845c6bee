mod common;

use common::{check, draw};
use my_nimm::flags::Rules;
use my_nimm::table::{good_to_leave, winning_take};

/// Every table for piles of up to 6 stones, with each limit on a move.
fn tables() -> Vec<(i64, i64, Vec<bool>)> {
    let mut tables = Vec::new();
    for stones in 1..=6 {
        for max_take in 1..=7 {
            for bits in 0..1 << stones {
                let good = (0..stones).map(|left| bits >> left & 1 == 1).collect();
                tables.push((stones, max_take, good));
            }
        }
    }
    tables
}

/// Any winning move is right, not only the smallest.
fn check_winning_takes(where_one_exists: bool) {
    for (stones, max_take, good) in tables() {
        let wins = |taken: &i64| good[(stones - taken) as usize];
        let right: Vec<i64> = (1..=max_take.min(stones)).filter(wins).collect();
        if right.is_empty() != where_one_exists {
            let code = format!("winning_take({stones}, {max_take}, &{good:?})");
            let case = format!("{}\n{code}", draw(stones));
            check(&case, right.first().copied(), || {
                let yours = winning_take(stones, max_take, &good)?;
                let is_right = right.contains(&yours);
                Some(if is_right { right[0] } else { yours })
            });
        }
    }
}

/// Whether the player who leaves this pile wins, by trying every game from it.
fn search(left: i64, rules: &Rules) -> bool {
    if left == 0 {
        return rules.last_wins;
    }
    let mover_wins = (1..=rules.max_take.min(left)).any(|taken| search(left - taken, rules));
    mover_wins == (rules.go_again && left % 3 == 0)
}

/// Piles of up to 16 stones, under 20 mixes of rules.
fn mixes(go_again: bool) -> Vec<Rules> {
    let mut mixes = Vec::new();
    for stones in 1..=16 {
        for max_take in [2, 1, 3, 4, 5, 6, 7, 8, 9, 10] {
            for last_wins in [false, true] {
                mixes.push(Rules {
                    stones,
                    max_take,
                    last_wins,
                    go_again,
                    computer: false,
                });
            }
        }
    }
    mixes
}

fn case(rules: &Rules, code: &str) -> String {
    let (most, wins, again) = (rules.max_take, rules.last_wins, rules.go_again);
    let pile = draw(rules.stones);
    format!("{pile}\nmax_take: {most}, last_wins: {wins}, go_again: {again}\n{code}")
}

fn check_tables(go_again: bool) {
    for rules in mixes(go_again) {
        let table = Vec::from_iter((0..=rules.stones).map(|left| search(left, &rules)));
        let case = case(&rules, "good_to_leave(rules)");
        check(&case, table, || good_to_leave(&rules));
    }
}

#[test]
fn a_winning_take_leaves_a_good_pile() {
    check_winning_takes(true);
}

#[test]
fn with_no_good_pile_in_reach_there_is_no_winning_take() {
    check_winning_takes(false);
}

#[test]
fn the_table_has_an_entry_for_each_pile_from_zero() {
    for rules in mixes(false) {
        let case = case(&rules, "good_to_leave(rules).len()");
        let length = rules.stones as usize + 1;
        check(&case, length, || good_to_leave(&rules).len());
    }
}

#[test]
fn the_empty_pile_is_good_to_leave_if_the_last_stone_wins() {
    for rules in mixes(false) {
        let case = case(&rules, "good_to_leave(rules)[0]");
        check(&case, rules.last_wins, || good_to_leave(&rules)[0]);
    }
}

#[test]
fn a_pile_is_good_to_leave_if_the_opponent_cannot_win_from_it() {
    check_tables(false);
}

#[test]
fn after_a_multiple_of_three_the_same_player_moves() {
    check_tables(true);
}
