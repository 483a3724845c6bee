mod boards;
mod common;

use std::fmt;

use boards::{ANY, board_with, every_board, mixed_board, show};
use common::check;
use my_nimm::board::{Board, Color};
use my_nimm::picture::picture;

/// Some lines of a picture. Spaces at the end of a line never count.
struct Lines {
    lines: Vec<String>,
    spaces_count: bool,
}

impl PartialEq for Lines {
    fn eq(&self, other: &Lines) -> bool {
        if self.spaces_count {
            self.lines == other.lines
        } else {
            self.lines.join("\n").replace(' ', "") == other.lines.join("\n").replace(' ', "")
        }
    }
}

impl fmt::Debug for Lines {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.lines.iter()).try_for_each(|line| write!(f, "\n    |{line}"))
    }
}

fn check_lines(board: &Board, skipped: usize, count: usize, spaces_count: bool) {
    let part_of = |text: String| {
        let lines = text.lines().skip(skipped).take(count);
        Lines {
            lines: lines.map(|line| line.trim_end().to_string()).collect(),
            spaces_count,
        }
    };
    let (size, first) = (board.size(), skipped + 1);
    let case = format!("The picture of a {size}×{size} board, from line {first}");
    check(&case, part_of(show(board)), || part_of(picture(board)));
}

/// Four lines at a time, so that the report of a large picture stays short.
fn check_picture(board: &Board, spaces_count: bool) {
    for skipped in (0..=board.size()).step_by(4) {
        check_lines(board, skipped, 4, spaces_count);
    }
}

#[test]
fn the_first_line_names_the_columns() {
    for size in 1..=26 {
        check_lines(&Board::new(size), 0, 1, true);
    }
}

#[test]
fn there_is_one_more_line_for_each_row() {
    for size in 1..=13 {
        let case = format!("picture(&Board::new({size})).lines().count()");
        let board = Board::new(size);
        check(&case, size + 1, || picture(&board).lines().count());
    }
}

#[test]
fn an_empty_row_has_its_number_and_a_dot_for_each_cell() {
    for size in 1..=9 {
        check_picture(&Board::new(size), false);
    }
}

#[test]
fn red_is_x_and_blue_is_o() {
    for size in 1..=3 {
        for color in [Color::Red, Color::Blue] {
            check_picture(&board_with(size, |_| Some(color)), false);
        }
    }
}

#[test]
fn each_stone_is_drawn_on_its_own_cell() {
    let larger = (3..=9).map(|size| mixed_board(size, ANY, size as u64));
    for board in every_board(2, ANY).chain(larger) {
        check_picture(&board, false);
    }
}

#[test]
fn each_row_starts_one_space_further_right() {
    for size in 1..=9 {
        check_picture(&Board::new(size), true);
        check_picture(&mixed_board(size, ANY, 1), true);
    }
}

#[test]
fn a_number_with_two_digits_does_not_move_its_row() {
    for size in [10, 11, 13, 19, 26] {
        check_picture(&Board::new(size), true);
        check_picture(&mixed_board(size, ANY, 2), true);
    }
}
