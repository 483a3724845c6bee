mod common;

use common::check;
use my_nimm::heaps::{Heaps, Take};
use my_nimm::player::Player;
use my_nimm::typed_take::typed_take;

fn check_line(sizes: &[usize], takes: &[usize], line: &str, expected: Option<Take>) {
    let heaps = Heaps {
        sizes: sizes.to_vec(),
        takes: takes.to_vec(),
        last_wins: true,
        turn: Player::One,
    };
    let mut case = String::new();
    for (number, &size) in (1..).zip(sizes) {
        let objects = " o".repeat(size);
        case += &format!("Heap {number}: ({size}){objects}\n");
    }
    case += &format!("takes: {takes:?}\ntyped_take({line:?}, &heaps)");
    check(&case, expected, || typed_take(line, &heaps));
}

fn check_refused(lines: &[&str]) {
    for line in lines {
        check_line(&[3, 4], &[1, 2, 3], line, None);
    }
}

/// Every take from 0 to 13 on every heap of a few positions: the legal ones, or the others.
fn check_takes(legal_ones: bool) {
    for sizes in [&[1][..], &[2, 3], &[4, 0, 5], &[12, 7, 11]] {
        for takes in [&[1, 2, 3][..], &[2, 3], &[4, 1, 12, 10]] {
            for (heap, taken) in (0..sizes.len() * 14).map(|n| (n / 14, n % 14)) {
                if (takes.contains(&taken) && taken <= sizes[heap]) == legal_ones {
                    let line = format!("{} {taken}", heap + 1);
                    check_line(sizes, takes, &line, legal_ones.then_some((heap, taken)));
                }
            }
        }
    }
}

#[test]
fn two_numbers_name_a_heap_and_a_take() {
    check_takes(true);
    check_line(&[1; 10], &[1], "10 1", Some((9, 1)));
}

#[test]
fn more_spaces_and_a_line_end_do_not_matter() {
    for line in ["2 3\n", " 2 3", "2   3", "2\t3", "  2 3 \r\n"] {
        check_line(&[3, 4], &[1, 2, 3], line, Some((1, 3)));
    }
}

#[test]
fn a_move_has_exactly_two_words() {
    check_refused(&["1", "", " \n", "12", "1 2 3", "1 2 x", "x 1 2", "1 2 1 2"]);
}

#[test]
fn both_words_are_whole_numbers() {
    check_refused(&["1 x", "x 1", "one two", "1 -1", "-1 1", "1 1.5", "1x 2"]);
    check_refused(&["1 99999999999999999999", "99999999999999999999 1"]);
}

#[test]
fn the_heap_must_exist() {
    check_refused(&["3 1", "0 1", "4 2", "100 3", "0 0"]);
}

#[test]
fn the_take_must_be_allowed_and_fit_its_heap() {
    check_takes(false);
}
