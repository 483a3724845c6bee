//! What the tests about Hex share. It needs only your `Cell` and your `Board`.

// Each file of tests uses only a part of this one.
#![allow(dead_code)]

use my_nimm::board::{Board, Color};
use my_nimm::cell::Cell;

pub fn all_cells(size: usize) -> Vec<Cell> {
    let row_of = |row| (0..size).map(move |column| Cell::new(column, row));
    (0..size).flat_map(row_of).collect()
}

pub fn name(cell: Cell) -> String {
    format!("{}{}", (b'a' + cell.column as u8) as char, cell.row + 1)
}

/// A board with whatever the closure gives for each cell, in reading order.
pub fn board_with(size: usize, mut stone: impl FnMut(Cell) -> Option<Color>) -> Board {
    let mut board = Board::new(size);
    for cell in all_cells(size) {
        if let Some(color) = stone(cell) {
            board.set(cell, color);
        }
    }
    board
}

/// A board from its rows, such as `XO/.X`.
pub fn board_of(rows: &str) -> Board {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    board_with(rows.len(), |cell| match rows[cell.row][cell.column] {
        b'X' => Some(Color::Red),
        b'O' => Some(Color::Blue),
        _ => None,
    })
}

/// Every board whose cells hold only these things.
pub fn every_board(size: usize, things: &[Option<Color>]) -> impl Iterator<Item = Board> {
    let base = things.len();
    (0..base.pow((size * size) as u32)).map(move |mut number| {
        board_with(size, |_| {
            let digit = number % base;
            number /= base;
            things[digit]
        })
    })
}

/// A board whose cells hold these things, well mixed. The same seed gives the same board.
pub fn mixed_board(size: usize, things: &[Option<Color>], seed: u64) -> Board {
    let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    board_with(size, |_| {
        state = state.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        things[(state >> 33) as usize % things.len()]
    })
}

pub const ANY: &[Option<Color>] = &[None, Some(Color::Red), Some(Color::Blue)];
pub const FULL: &[Option<Color>] = &[Some(Color::Red), Some(Color::Blue)];

pub fn touch(a: Cell, b: Cell) -> bool {
    let distance = a.column.abs_diff(b.column) + a.row.abs_diff(b.row);
    distance == 1 || distance == 2 && a.column + a.row == b.column + b.row
}

/// Whether this colour has a chain, found in a slow and simple way.
pub fn crosses(board: &Board, color: Color) -> bool {
    let line = |cell: &Cell| [cell.column, cell.row][usize::from(color == Color::Red)];
    let mut rest = all_cells(board.size());
    rest.retain(|&cell| board.get(cell) == Some(color));
    let mut ring: Vec<Cell> = rest.extract_if(.., |cell| line(cell) == 0).collect();
    while !ring.is_empty() && ring.iter().all(|cell| line(cell) + 1 < board.size()) {
        let is_next = |cell: &mut Cell| ring.iter().any(|&other| touch(*cell, other));
        ring = rest.extract_if(.., is_next).collect();
    }
    !ring.is_empty()
}

/// The board as the game shows it.
pub fn show(board: &Board) -> String {
    let mut text = String::from(" ");
    text.extend(('a'..).take(board.size()).flat_map(|letter| [' ', letter]));
    for cell in all_cells(board.size()) {
        if cell.column == 0 {
            text += &format!("\n{:>1$}", cell.row + 1, cell.row + 2);
        }
        let mark = |color| if color == Color::Red { " X" } else { " O" };
        text += board.get(cell).map_or(" .", mark);
    }
    text
}
