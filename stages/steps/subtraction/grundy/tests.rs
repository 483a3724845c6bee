mod common;

use std::collections::HashSet;
use std::panic::catch_unwind;

use common::check;
use my_nimm::grundy::{mex, values};

fn check_mex(numbers: &[usize], right: usize) {
    let case = format!("numbers = {numbers:?}\nmex(numbers)").replace('[', "{");
    let set: HashSet<usize> = numbers.iter().copied().collect();
    check(&case.replace(']', "}"), right, || mex(&set));
}

/// Every set of numbers from 1 to `most`, the short ones first.
fn sets(most: usize) -> Vec<Vec<usize>> {
    let set = |bits: usize| Vec::from_iter((1..=most).filter(|it| (bits >> (it - 1)) & 1 == 1));
    let mut sets: Vec<Vec<usize>> = (0..1 << most).map(set).collect();
    sets.sort_by_key(Vec::len);
    sets
}

/// A heap's value is the size of the one Nim heap with which it makes a lost position.
fn search(takes: &[usize], largest: usize) -> Vec<usize> {
    let mut lost: Vec<Vec<bool>> = Vec::new();
    for size in 0..=largest {
        let mut row = Vec::new();
        while row.len() <= takes.len() {
            let nim = row.len();
            let wins = |&taken: &usize| taken <= size && lost[size - taken][nim];
            row.push(!row.contains(&true) && !takes.iter().any(wins));
        }
        lost.push(row);
    }
    let value = |row: &Vec<bool>| row.iter().position(|&is_lost| is_lost).unwrap();
    lost.iter().map(value).collect()
}

/// A wrong table of values is shown only as far as its first wrong value.
fn check_values(takes: &[usize], largest: usize) {
    let right = search(takes, largest);
    if catch_unwind(|| values(takes, largest) != right).unwrap_or(true) {
        for last in 0..=largest {
            let case = format!("values(&{takes:?}, {last})");
            check(&case, right[..=last].to_vec(), || values(takes, last));
        }
    }
}

#[test]
fn the_mex_is_zero_if_zero_is_missing() {
    for numbers in sets(4) {
        check_mex(&numbers, 0);
    }
}

#[test]
fn with_no_gap_the_mex_is_the_next_number() {
    for next in (1..=20).chain([70, 300]) {
        check_mex(&Vec::from_iter(0..next), next);
    }
}

#[test]
fn the_mex_is_the_first_gap() {
    for gap in 1..=5 {
        for above in sets(4) {
            let numbers = (0..gap).chain(above.iter().map(|more| gap + more));
            check_mex(&Vec::from_iter(numbers), gap);
        }
    }
}

#[test]
fn there_is_a_value_for_each_heap_from_zero() {
    for largest in (0..=10).chain([200]) {
        let case = format!("values(&[1], {largest}).len()");
        check(&case, largest + 1, || values(&[1], largest).len());
    }
}

#[test]
fn a_heap_with_no_move_has_the_value_zero() {
    for taken in 1..=8 {
        check_values(&[taken], taken - 1);
    }
    check_values(&[], 3);
}

#[test]
fn a_move_may_take_the_whole_heap() {
    for taken in 1..=8 {
        check_values(&[taken], taken);
    }
}

#[test]
fn only_a_heaps_own_moves_count() {
    for taken in 1..=8 {
        let size = 2 * taken;
        let case = format!("values(&[{taken}], {size})[{size}]");
        check(&case, 0, || values(&[taken], size)[size]);
    }
}

#[test]
fn a_value_is_the_mex_of_the_values_in_reach() {
    for takes in sets(8) {
        check_values(&takes, 17);
    }
    check_values(&[2, 9, 14], 100);
    check_values(&Vec::from_iter(1..=20), 22);
}

#[test]
fn the_takes_may_come_in_any_order() {
    for mut takes in sets(8).into_iter().filter(|takes| takes.len() > 1) {
        takes.reverse();
        let turns = takes[0] % (takes.len() - 1);
        takes.rotate_left(turns);
        check_values(&takes, 8);
    }
}
