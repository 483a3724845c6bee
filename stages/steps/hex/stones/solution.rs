use crate::board::{Board, Color};
use crate::cell::Cell;

// BEGIN SOLUTION: Write the functions `cells` and `cells_with` here.
/// Every cell of a board of this size, in reading order.
pub fn cells(size: usize) -> impl Iterator<Item = Cell> {
    (0..size * size).map(move |index| Cell::new(index % size, index / size))
}

/// The cells that hold this stone, in reading order. `None` asks for the empty cells.
pub fn cells_with(board: &Board, stone: Option<Color>) -> impl Iterator<Item = Cell> {
    cells(board.size()).filter(move |&cell| board.get(cell) == stone)
}
// END SOLUTION
