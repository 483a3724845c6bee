mod common;

use common::check;
use my_nimm::period::{find_period, value_of};

/// Every short list of small values, with each width of a window.
fn lists() -> Vec<(Vec<usize>, usize)> {
    let mut lists = Vec::new();
    for length in 0..=7 {
        let base: usize = if length <= 4 { 3 } else { 2 };
        for width in [2, 1, 3, 4] {
            for code in 0..base.pow(length) {
                let digit = |place| code / base.pow(place) % base;
                lists.push(((0..length).rev().map(digit).collect(), width));
            }
        }
    }
    lists
}

/// Every start and period that would be right, found value by value.
fn repeats(values: &[usize], width: usize) -> Vec<(usize, usize)> {
    let mut repeats = Vec::new();
    for period in 1..values.len() {
        let mut run = 0;
        for index in period..values.len() {
            let is_equal = values[index] == values[index - period];
            run = if is_equal { run + 1 } else { 0 };
            if run >= width {
                repeats.push((index + 1 - width - period, period));
            }
        }
    }
    repeats
}

/// Any two equal windows are right, not only the first two.
fn check_period(values: &[usize], width: usize, is_fine: impl Fn((usize, usize)) -> bool) {
    let case = format!("values = {values:?}\nfind_period(values, {width})");
    let right = repeats(values, width).first().copied();
    check(&case, right, || {
        let yours = find_period(values, width)?;
        if is_fine(yours) { right } else { Some(yours) }
    });
}

/// The values 10, 11, 12 and so on, which go back to the one at `start` after each period.
fn repeating(start: usize, period: usize, length: usize) -> Vec<usize> {
    let again = (start..start + period).cycle();
    let indexes = (0..start).chain(again).take(length);
    indexes.map(|index| 10 + index).collect()
}

fn check_value(size: usize, start: usize, period: usize, right: usize) {
    for spare in [0, 1, 4] {
        let values = repeating(start, period, start + period + spare);
        let setting = format!("values = {values:?}, start = {start}, period = {period}");
        let case = format!("{setting}\nvalue_of({size}, values, start, period)");
        check(&case, right, || value_of(size, &values, start, period));
    }
}

fn check_values(starts: &[usize], is_before_start: bool) {
    for &start in starts {
        for period in [2, 3, 1, 4, 5] {
            for (size, right) in repeating(start, period, 25).into_iter().enumerate() {
                if (size < start) == is_before_start {
                    check_value(size, start, period, right);
                }
            }
        }
    }
}

#[test]
fn a_window_is_not_a_repeat_of_itself() {
    for length in 0..=6 {
        for width in [2, 1, 3, 4] {
            check_period(&Vec::from_iter(0..length), width, |_| false);
        }
    }
}

#[test]
fn the_whole_window_must_come_again() {
    for (values, width) in lists() {
        if repeats(&values, width).is_empty() {
            check_period(&values, width, |_| false);
        }
    }
}

#[test]
fn two_equal_windows_are_found_wherever_they_are() {
    for (values, width) in lists() {
        if !repeats(&values, width).is_empty() {
            check_period(&values, width, |_| true);
        }
    }
}

#[test]
fn the_answer_is_a_start_and_a_distance() {
    for (values, width) in lists() {
        let right = repeats(&values, width);
        check_period(&values, width, |yours| right.contains(&yours));
    }
}

#[test]
fn the_start_and_the_period_can_be_large() {
    for (start, period, width) in [(0, 9, 5), (9, 2, 7), (8, 11, 3), (3, 4, 12), (20, 35, 9)] {
        for spare in [0, 1, 10] {
            let values = repeating(start, period, start + period + width + spare - 1);
            let right = repeats(&values, width);
            check_period(&values, width, |yours| right.contains(&yours));
        }
    }
}

#[test]
fn the_values_come_again_after_each_period() {
    check_values(&[0], false);
}

#[test]
fn the_period_is_counted_from_its_start() {
    check_values(&[1, 2, 3, 4, 5], false);
}

#[test]
fn a_heap_before_the_start_has_its_own_value() {
    check_values(&[1, 2, 3, 4, 5], true);
}

#[test]
fn a_heap_of_billions_needs_one_division() {
    for (start, period) in [(0, 1), (0, 2), (1, 2), (4, 3), (3, 7)] {
        for rounds in [345_678_912, 500_000_000, 600_000_001] {
            for place in start..start + period {
                check_value(place + rounds * period, start, period, 10 + place);
            }
        }
    }
}
