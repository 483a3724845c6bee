use crate::board::{Board, Color};
use crate::cell::Cell;
use crate::neighbours::neighbours;
use crate::stones::cells_with;

/// Whether stones of this colour join its two edges.
pub fn has_chain(board: &Board, color: Color) -> bool {
    // BEGIN SOLUTION
    let progress = |cell: Cell| match color {
        Color::Red => cell.row,
        Color::Blue => cell.column,
    };
    let stones = cells_with(board, Some(color));
    let mut to_visit: Vec<Cell> = stones.filter(|&cell| progress(cell) == 0).collect();
    let mut seen = to_visit.clone();
    while let Some(cell) = to_visit.pop() {
        if progress(cell) == board.size() - 1 {
            return true;
        }
        for next in neighbours(cell, board.size()) {
            if board.get(next) == Some(color) && !seen.contains(&next) {
                seen.push(next);
                to_visit.push(next);
            }
        }
    }
    false
    // END SOLUTION
}

/// The colour that has a chain, if one has.
pub fn winner(board: &Board) -> Option<Color> {
    // BEGIN SOLUTION
    if has_chain(board, Color::Red) {
        Some(Color::Red)
    } else if has_chain(board, Color::Blue) {
        Some(Color::Blue)
    } else {
        None
    }
    // END SOLUTION
}
