mod boards;
mod common;

use boards::{all_cells, name};
use common::check;
use my_nimm::board::Color::{Blue, Red};
use my_nimm::board::{Board, Color};
use my_nimm::cell::Cell;

const SIZES: [usize; 8] = [1, 2, 3, 4, 5, 6, 11, 26];

type Stone = (Cell, Color);

fn board(size: usize, stones: &[Stone]) -> Board {
    let mut board = Board::new(size);
    for &(cell, color) in stones {
        board.set(cell, color);
    }
    board
}

/// The calls that make this board, with each cell written as its name.
fn calls(size: usize, stones: &[Stone]) -> String {
    let mut text = format!("Board::new({size})");
    for &(cell, color) in stones {
        text += &format!(", set({}, {color:?})", name(cell));
    }
    text
}

/// Puts the stones on a new board, and then looks at every cell of it.
fn check_stones(size: usize, put: &[Stone], expected: &[Stone]) {
    let case = format!("{}\nThe stones that `get` finds:", calls(size, put));
    let text = |(cell, color): Stone| format!("{} {color:?}", name(cell));
    let expected: Vec<String> = expected.iter().copied().map(text).collect();
    check(&case, expected, || {
        let (board, cells) = (board(size, put), all_cells(size).into_iter());
        let stones = cells.filter_map(|cell| Some((cell, board.get(cell)?)));
        stones.map(text).collect()
    });
}

/// Every cell of a small board. Of a large board, one diagonal and the last corner.
fn some_cells(size: usize) -> Vec<Cell> {
    let mut cells = all_cells(size);
    cells.retain(|cell| size <= 6 || cell.column + cell.row == size - 1);
    cells.extend((size > 6).then(|| Cell::new(size - 1, size - 1)));
    cells
}

fn check_contains(size: usize, cell: Cell, expected: bool) {
    let case = format!("Board::new({size}).contains({cell:?})");
    check(&case, expected, || Board::new(size).contains(cell));
}

#[test]
fn a_board_knows_its_size() {
    for size in 1..=26 {
        let case = format!("Board::new({size}).size()");
        check(&case, size, || Board::new(size).size());
    }
}

#[test]
fn a_board_contains_its_cells() {
    for size in SIZES {
        for cell in some_cells(size) {
            check_contains(size, cell, true);
        }
    }
}

#[test]
fn a_board_contains_no_cell_beyond_its_edges() {
    for size in SIZES {
        for inside in 0..size {
            for beyond in [size, size + 1, 100] {
                check_contains(size, Cell::new(beyond, inside), false);
                check_contains(size, Cell::new(inside, beyond), false);
            }
        }
        check_contains(size, Cell::new(size, size), false);
    }
}

#[test]
fn a_new_board_is_empty() {
    for size in SIZES {
        check_stones(size, &[], &[]);
    }
}

#[test]
fn a_stone_is_found_on_its_own_cell_and_on_no_other() {
    for size in SIZES {
        for cell in some_cells(size) {
            for color in [Red, Blue] {
                check_stones(size, &[(cell, color)], &[(cell, color)]);
            }
        }
    }
}

#[test]
fn a_second_stone_changes_only_its_own_cell() {
    for size in 1..=3 {
        let cells = all_cells(size);
        for (index, &a) in cells.iter().enumerate() {
            check_stones(size, &[(a, Red), (a, Blue)], &[(a, Blue)]);
            check_stones(size, &[(a, Blue), (a, Red)], &[(a, Red)]);
            for &b in &cells[..index] {
                check_stones(size, &[(a, Red), (b, Blue)], &[(b, Blue), (a, Red)]);
                check_stones(size, &[(b, Red), (a, Red)], &[(b, Red), (a, Red)]);
            }
        }
    }
}

#[test]
fn boards_with_the_same_stones_are_equal() {
    let (a, b) = (Cell::new(0, 0), Cell::new(1, 0));
    let stones = [(a, Red), (b, Red)];
    for other in [&[(b, Red), (a, Red)][..], &[(a, Blue), (a, Red), (b, Red)]] {
        let case = format!("{}\n== {}", calls(2, &stones), calls(2, other));
        check(&case, true, || board(2, &stones) == board(2, other));
    }
}
