mod common;

use common::check;
use my_nimm::nim_sum::nim_sum;

/// Counts the 1s in each column, as you would on paper.
fn by_columns(numbers: &[usize]) -> usize {
    let largest = numbers.iter().copied().max().unwrap_or(0);
    let powers = (0..32).map(|column| 2_usize.pow(column));
    let ones = |power: usize| numbers.iter().filter(|&&it| it / power % 2 == 1).count();
    let used = powers.take_while(|&power| power <= largest);
    used.filter(|&power| ones(power) % 2 == 1).sum()
}

/// A failure shows the numbers under each other, in binary too.
fn check_sum(numbers: &[usize]) {
    let largest = numbers.iter().max().unwrap_or(&0);
    let (digits, columns) = (largest.to_string().len(), format!("{largest:b}").len());
    let mut case = String::new();
    for number in numbers {
        case += &format!("{number:digits$} = {number:0columns$b}\n");
    }
    case += &format!("nim_sum(&{numbers:?})");
    check(&case, by_columns(numbers), || nim_sum(numbers));
}

#[test]
fn the_nim_sum_of_no_numbers_is_zero() {
    check_sum(&[]);
}

#[test]
fn one_number_is_its_own_nim_sum() {
    for number in 0..=64 {
        check_sum(&[number]);
    }
}

#[test]
fn two_equal_numbers_cancel() {
    for number in 0..=64 {
        check_sum(&[number, number]);
    }
}

#[test]
fn two_numbers_are_added_column_by_column() {
    for larger in 0..32 {
        for smaller in 0..larger {
            check_sum(&[larger, smaller]);
            check_sum(&[smaller, larger]);
        }
    }
}

#[test]
fn every_number_of_the_list_counts() {
    for (count, base) in [(3, 8_usize), (4, 5), (5, 3), (6, 2)] {
        for code in 0..base.pow(count) {
            let digit = |place| code / base.pow(place) % base;
            check_sum(&Vec::from_iter((0..count).map(digit)));
        }
    }
}

#[test]
fn large_numbers_have_more_columns() {
    for column in 5..32 {
        let power = 2_usize.pow(column);
        check_sum(&[power, power / 3]);
        check_sum(&[power + power / 5, power - 1, power + power / 7]);
    }
}
