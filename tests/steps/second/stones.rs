use crate::board::{Board, Color};
use crate::cell::Cell;

/// Every cell of a board of this size, in reading order.
pub fn cells(size: usize) -> impl Iterator<Item = Cell> {
    let mut all = Vec::new();
    for row in 0..size {
        for column in 0..size {
            all.push(Cell::new(column, row));
        }
    }
    (0..all.len()).map(move |index| all[index])
}

/// The cells that hold this stone, or the empty ones for `None`.
pub fn cells_with(board: &Board, stone: Option<Color>) -> impl Iterator<Item = Cell> {
    cells(board.size()).filter(move |cell| board.get(*cell) == stone)
}
