mod common;

use common::check;
use my_nimm::refusal::{Refusal, parse_move, parse_number};

const NOT_NUMBERS: [&str; 6] = ["x", "", "1.5", "1 2", "2x", "99999999999999999999"];

fn check_number(text: &str, expected: Result<i64, Refusal>) {
    let case = format!("parse_number({text:?})");
    check(&case, expected, || parse_number(text));
}

fn check_move(text: &str, most: i64, expected: Result<i64, Refusal>) {
    let case = format!("parse_move({text:?}, {most})");
    check(&case, expected, || parse_move(text, most));
}

#[test]
fn a_whole_number_is_read() {
    for number in 0..=200 {
        check_number(&number.to_string(), Ok(number));
        check_number(&(-number).to_string(), Ok(-number));
    }
}

#[test]
fn spaces_and_line_ends_do_not_matter() {
    for text in ["2\n", " 2", "2 ", "2\r\n"] {
        check_number(text, Ok(2));
    }
}

#[test]
fn other_text_is_not_a_number() {
    for text in NOT_NUMBERS {
        check_number(text, Err(Refusal::NotANumber));
    }
}

#[test]
fn every_move_from_one_to_the_largest_is_accepted() {
    for most in 1..=30 {
        for taken in 1..=most {
            check_move(&format!("{taken}\n"), most, Ok(taken));
        }
    }
}

#[test]
fn a_move_passes_on_the_refusal_of_its_number() {
    for text in NOT_NUMBERS {
        check_move(text, 2, Err(Refusal::NotANumber));
    }
}

#[test]
fn less_than_one_is_too_few() {
    for below in 0..=30_i64 {
        check_move(&(-below).to_string(), 2, Err(Refusal::TooFew));
    }
}

#[test]
fn too_many_says_how_many_are_allowed() {
    for most in 1..=30 {
        for taken in most + 1..=40 {
            check_move(&taken.to_string(), most, Err(Refusal::TooMany(most)));
        }
    }
}
