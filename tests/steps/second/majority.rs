use std::collections::HashMap;

use crate::board::{Board, Color};
use crate::cell::Cell;

/// The Y board around a full Hex board. Its side is twice as long.
pub fn y_board(board: &Board) -> HashMap<Cell, Color> {
    let size = board.size();
    let mut stones = HashMap::new();
    for column in 0..2 * size {
        for row in 0..2 * size - column {
            let cell = Cell::new(column, row);
            let color = if column >= size {
                Color::Blue
            } else if row >= size {
                Color::Red
            } else {
                board.get(cell).unwrap()
            };
            stones.insert(cell, color);
        }
    }
    stones
}

/// The Y board that is one smaller. Each cell has the colour of most of its trio.
pub fn shrink(large: &HashMap<Cell, Color>) -> HashMap<Cell, Color> {
    let mut small = HashMap::new();
    for (&cell, &own) in large {
        let right = large.get(&Cell::new(cell.column + 1, cell.row));
        let below = large.get(&Cell::new(cell.column, cell.row + 1));
        if let (Some(&right), Some(&below)) = (right, below) {
            small.insert(cell, if right == below { right } else { own });
        }
    }
    small
}

/// The stone that is left when the Y board around a full Hex board has shrunk to one cell.
pub fn last_stone(board: &Board) -> Color {
    let mut stones = y_board(board);
    for _side in 1..2 * board.size() {
        stones = shrink(&stones);
    }
    stones[&Cell::new(0, 0)]
}
