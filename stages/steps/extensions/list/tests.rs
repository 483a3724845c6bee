mod common;

use common::check;
use my_nimm::list::{legal_moves, list};

fn check_list(numbers: &[i64], word: &str, expected: String) {
    let case = format!("list(&{numbers:?}, {word:?})");
    check(&case, expected, || list(numbers, word));
}

#[test]
fn the_legal_moves_run_from_one_to_the_largest() {
    for most in (1..=30).chain([0]) {
        let case = format!("legal_moves({most})");
        check(&case, Vec::from_iter(1..=most), || legal_moves(most));
    }
}

#[test]
fn one_number_stands_alone() {
    for number in 1..=30 {
        check_list(&[number], "or", number.to_string());
    }
}

#[test]
fn the_word_joins_two_numbers() {
    for word in ["or", "&"] {
        for first in 1..=30 {
            for second in [2, 1, 30] {
                check_list(&[first, second], word, format!("{first} {word} {second}"));
            }
        }
    }
}

#[test]
fn commas_join_the_earlier_numbers() {
    let word = "or";
    for step in 1..=5 {
        let (mut numbers, mut start) = (vec![1, 1 + step], String::from("1"));
        for count in 2..=12 {
            let last = 1 + count * step;
            start += &format!(", {}", last - step);
            numbers.push(last);
            check_list(&numbers, word, format!("{start} {word} {last}"));
        }
    }
}

#[test]
fn no_numbers_give_no_text() {
    check_list(&[], "or", String::new());
}
