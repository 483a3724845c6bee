//! Periods against Grundy values that are worked out one by one.

use nimm::subtraction::{BadTakes, TakeSet, Takes};

use super::{small_sets, takes};

fn plain_values(list: &[u64], count: usize) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for size in 0..count {
        let left = list.iter().filter_map(|&t| size.checked_sub(t as usize));
        let reached: Vec<u64> = left.map(|left| values[left]).collect();
        values.push((0..).find(|value| !reached.contains(value)).unwrap());
    }
    values
}

#[test]
fn the_period_gives_the_plain_values_and_is_the_shortest_and_earliest() {
    let longer = [vec![4, 9, 12], vec![2, 11, 13, 20], vec![5, 17, 22]];
    for list in small_sets().chain(longer) {
        let takes = takes(&list);
        let plain = plain_values(&list, 1000);
        let values: Vec<u64> = (0..1000).map(|size| takes.grundy_value(size)).collect();
        assert_eq!(values, plain, "{list:?}");

        let period = takes.period().unwrap();
        let (start, length) = (period.start as usize, period.length as usize);
        let repeats = |from: usize, gap: usize| plain[from..1000 - gap] == plain[from + gap..];
        assert!(repeats(start, length), "{list:?}");
        assert!(start == 0 || !repeats(start - 1, length), "{list:?}");
        assert!((1..length).all(|gap| !repeats(start, gap)), "{list:?}");
    }
}

#[test]
fn value_1_stands_one_smallest_take_above_value_0() {
    for list in small_sets() {
        let values = plain_values(&list, 200);
        for (below, above) in values.iter().zip(&values[list[0] as usize..]) {
            assert_eq!(*below == 0, *above == 1, "{list:?}");
        }
    }
}

#[test]
fn a_set_fits_if_start_length_and_largest_take_fit_the_limit() {
    // A single take t has period 2t, so its proof needs 3t values.
    let fits = TakeSet::MAX_VALUES as u64 / 3;
    assert_eq!(takes(&[fits]).period().unwrap().length, 2 * fits);
    for take in [fits + 1, 999_999, 1_000_000, u64::MAX] {
        assert_eq!(Takes::from_list(&[take]), Err(BadTakes::PeriodTooLong));
    }
}

#[test]
fn only_a_list_with_gaps_is_limited_to_100_takes() {
    let from = |range: std::ops::RangeInclusive<u64>| Takes::from_list(&Vec::from_iter(range));
    assert!(from(2..=101).is_ok());
    assert_eq!(from(2..=102), Err(BadTakes::TooMany));
    assert_eq!(from(1..=5000), Takes::up_to(5000));
}
