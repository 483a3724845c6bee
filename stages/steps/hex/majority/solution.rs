use std::collections::HashMap;

use crate::board::{Board, Color};
use crate::cell::Cell;
use crate::stones::cells;

/// The Y board around a full Hex board. Its side is twice as long.
pub fn y_board(board: &Board) -> HashMap<Cell, Color> {
    // BEGIN SOLUTION
    let side = 2 * board.size();
    let mut stones = HashMap::new();
    for cell in cells(side).filter(|cell| cell.column + cell.row < side) {
        if cell.row >= board.size() {
            stones.insert(cell, Color::Red);
        } else if cell.column >= board.size() {
            stones.insert(cell, Color::Blue);
        } else if let Some(color) = board.get(cell) {
            stones.insert(cell, color);
        }
    }
    stones
    // END SOLUTION
}

/// The Y board that is one smaller. Each cell has the colour of most of its trio.
pub fn shrink(large: &HashMap<Cell, Color>) -> HashMap<Cell, Color> {
    // BEGIN SOLUTION
    let mut small = HashMap::new();
    for (&cell, &own) in large {
        let right = large.get(&Cell::new(cell.column + 1, cell.row));
        let below = large.get(&Cell::new(cell.column, cell.row + 1));
        if let (Some(&right), Some(&below)) = (right, below) {
            small.insert(cell, if right == below { right } else { own });
        }
    }
    small
    // END SOLUTION
}

/// The stone that is left when the Y board around a full Hex board has shrunk to one cell.
pub fn last_stone(board: &Board) -> Color {
    // BEGIN SOLUTION
    let mut stones = y_board(board);
    while stones.len() > 1 {
        stones = shrink(&stones);
    }
    stones[&Cell::new(0, 0)]
    // END SOLUTION
}
