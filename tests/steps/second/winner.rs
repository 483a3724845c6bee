use crate::board::{Board, Color};
use crate::cell::Cell;
use crate::neighbours::neighbours;
use crate::stones::cells_with;

/// Whether stones of this colour join its two edges.
pub fn has_chain(board: &Board, color: Color) -> bool {
    let depth = |cell: Cell| {
        if color == Color::Red {
            cell.row
        } else {
            cell.column
        }
    };
    // Spread from the far edge. The stones before `next` have been visited.
    let mut reached: Vec<Cell> = cells_with(board, Some(color))
        .filter(|&cell| depth(cell) == board.size() - 1)
        .collect();
    let mut next = 0;
    while next < reached.len() {
        for cell in neighbours(reached[next], board.size()) {
            if board.get(cell) == Some(color) && !reached.contains(&cell) {
                reached.push(cell);
            }
        }
        next += 1;
    }
    reached.iter().any(|&cell| depth(cell) == 0)
}

/// The colour that has a chain, if one has.
pub fn winner(board: &Board) -> Option<Color> {
    for color in [Color::Blue, Color::Red] {
        if has_chain(board, color) {
            return Some(color);
        }
    }
    None
}
