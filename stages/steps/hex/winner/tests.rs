mod boards;
mod common;

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use boards::{ANY, FULL, board_of, board_with, crosses, every_board, mixed_board, show};
use common::check;
use my_nimm::board::{Board, Color};
use my_nimm::cell::Cell;
use my_nimm::winner::{has_chain, winner};

const COLORS: [Color; 2] = [Color::Red, Color::Blue];

/// Like `check`, but it draws the board only when your answer is wrong.
fn check_board<T: PartialEq + Debug>(board: &Board, call: &str, right: T, code: impl Fn() -> T) {
    if !catch_unwind(AssertUnwindSafe(&code)).is_ok_and(|yours| yours == right) {
        check(&format!("{}\n{call}", show(board)), right, code);
    }
}

fn check_chain(board: &Board, color: Color) {
    let (call, right) = (
        format!("has_chain(&board, {color:?})"),
        crosses(board, color),
    );
    check_board(board, &call, right, || has_chain(board, color));
}

/// Tries a board for Red, and then its mirror image with the colours exchanged for Blue.
fn check_both(board: &Board) {
    check_chain(board, Color::Red);
    let mirrored = |cell: Cell| board.get(Cell::new(cell.row, cell.column));
    let image = board_with(board.size(), |cell| mirrored(cell).map(Color::other));
    check_chain(&image, Color::Blue);
}

/// Tries a shape as it is, and upside down.
fn check_shape(rows: &str) {
    check_both(&board_of(rows));
    check_both(&board_of(&String::from_iter(rows.chars().rev())));
}

/// Tries each column of red stones, with this thing in the place of one of them.
fn check_columns(thing: Option<Color>) {
    for size in 1..=5 {
        for odd_one in boards::all_cells(size) {
            check_both(&board_with(size, |cell| match cell == odd_one {
                true => thing,
                false => (cell.column == odd_one.column).then_some(Color::Red),
            }));
        }
    }
}

fn check_winners(where_one_exists: bool) {
    let small = (1..=2).flat_map(|size| every_board(size, ANY));
    let larger = (0..60).map(|seed| mixed_board(3 + seed as usize / 20, ANY, seed));
    for board in small.chain(larger) {
        let right = COLORS.into_iter().find(|&color| crosses(&board, color));
        if right.is_some() == where_one_exists {
            check_board(&board, "winner(&board)", right, || winner(&board));
        }
    }
}

#[test]
fn a_line_with_a_gap_is_no_chain() {
    check_columns(None);
}

#[test]
fn a_line_between_the_other_colours_edges_is_no_chain() {
    for size in 2..=5 {
        for row in 0..size {
            let stone = |cell: Cell| (cell.row == row).then_some(Color::Red);
            check_both(&board_with(size, stone));
        }
    }
}

#[test]
fn a_line_between_its_own_edges_is_a_chain() {
    check_columns(Some(Color::Red));
}

#[test]
fn a_stone_of_the_other_colour_breaks_a_chain() {
    check_columns(Some(Color::Blue));
}

#[test]
fn a_chain_goes_from_neighbour_to_neighbour() {
    for rows in [".X/X.", "X./.X", "..X/.X./X..", "X../..X/..X"] {
        check_shape(rows);
    }
}

#[test]
fn a_chain_may_go_sideways_and_backwards() {
    check_shape("X../XX./.X.");
    check_shape("X..../X.XXX/X.X.X/XX..X/....X");
    let spiral = [
        "X........",
        "X.XXXXXXX",
        "X.X.....X",
        "X.X.XXX.X",
        "X.X.X.X.X",
        "X.XXX.X.X",
        "X.....X.X",
        "XXXXXXX.X",
        "........X",
    ];
    check_shape(&spiral.join("/"));
}

#[test]
fn every_start_and_every_branch_is_tried() {
    for board in every_board(2, ANY) {
        check_both(&board);
    }
    // Every way in which the stones of one colour can lie on the 3×3 board.
    for board in every_board(3, &[None, Some(Color::Red)]) {
        check_both(&board);
    }
    for board in every_board(3, ANY).step_by(17) {
        check_both(&board);
    }
    for size in [4, 5, 6, 7, 9, 11] {
        for seed in 0..80 / size as u64 {
            check_both(&mixed_board(size, FULL, seed));
        }
    }
}

#[test]
fn the_colour_with_a_chain_is_the_winner() {
    check_winners(true);
}

#[test]
fn without_a_chain_there_is_no_winner() {
    check_winners(false);
}
