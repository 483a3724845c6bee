mod common;

use common::check;
use my_nimm::misere::is_lost;

/// Small positions of Nim, where a value is a size, and whether each is lost by the rules alone.
fn search(last_wins: bool) -> Vec<(Vec<usize>, bool)> {
    let mut all = Vec::new();
    for (count, base) in [
        (0, 1_usize),
        (1, 20),
        (2, 20),
        (3, 8),
        (4, 4),
        (5, 3),
        (6, 2),
    ] {
        // Each digit of `code` is a heap, and only code 0 has no move.
        let mut found = vec![(vec![0; count as usize], last_wins)];
        for code in 1..base.pow(count) {
            let (mut sizes, mut can_win) = (Vec::new(), false);
            for heap in 0..count {
                let unit = base.pow(heap);
                let size = code / unit % base;
                can_win |= (1..=size).any(|taken| found[code - taken * unit].1);
                sizes.push(size);
            }
            found.push((sizes, !can_win));
        }
        found.sort_by_key(|(sizes, _)| sizes.iter().sum::<usize>());
        all.extend(found);
    }
    all
}

fn check_positions(last_wins: bool, is_wanted: fn(&[usize]) -> bool) {
    for (values, right) in search(last_wins) {
        if is_wanted(&values) {
            let mut case = String::new();
            for (heap, &value) in values.iter().enumerate() {
                case += &format!("values[{heap}] = {value:<2}{}\n", " o".repeat(value));
            }
            case += &format!("last_wins = {last_wins}\nis_lost(&{values:?}, last_wins)");
            check(&case, right, || is_lost(&values, last_wins));
        }
    }
}

fn large_ones(values: &[usize]) -> usize {
    values.iter().filter(|&&value| value > 1).count()
}

#[test]
fn in_normal_play_only_the_nim_sum_matters() {
    check_positions(true, |_| true);
}

#[test]
fn in_misere_play_an_odd_number_of_ones_is_lost() {
    check_positions(false, |values| large_ones(values) == 0);
}

#[test]
fn one_large_value_is_never_lost() {
    check_positions(false, |values| large_ones(values) == 1);
}

#[test]
fn with_large_values_both_endings_follow_the_same_rule() {
    check_positions(false, |values| large_ones(values) > 1);
}
