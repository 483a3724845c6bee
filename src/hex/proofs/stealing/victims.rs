//! A few strategies for Blue to steal. Each always makes the same move in the same position.

use std::collections::VecDeque;

use crate::hex::{Board, Cell, Color, Position};

/// A ready-made strategy for Blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Victim {
    /// Takes the first empty cell in reading order.
    First,
    /// Takes the mirror image of a red stone, if one is free, and else the first empty cell.
    Mirror,
    /// Takes the cell that does most to shorten Blue's way across and to lengthen Red's.
    Greedy,
}

impl Victim {
    /// Every one of them.
    pub const ALL: &[Victim] = &[Victim::First, Victim::Mirror, Victim::Greedy];

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Victim::First => "first",
            Victim::Mirror => "mirror",
            Victim::Greedy => "greedy",
        }
    }

    /// Blue's move. On a full board there is no legal move, and it returns `a1`.
    pub fn choose(self, position: &Position) -> Cell {
        let board = position.board();
        let mirrors_red = |cell: Cell| board.stone(cell.mirrored()) == Some(Color::Red);
        let mut empty = board.empty_cells();
        let choice = match self {
            Victim::First => empty.next(),
            Victim::Mirror => empty.min_by_key(|&cell| !mirrors_red(cell)),
            Victim::Greedy => empty
                .min_by_key(|&cell| (blue_lag_after(board, cell), off_centre(cell, board.size()))),
        };
        choice.unwrap_or(Cell::new(0, 0))
    }
}

/// How many more stones Blue needs than Red, after a blue stone on this cell.
fn blue_lag_after(board: &Board, cell: Cell) -> isize {
    let mut board = board.clone();
    board.set(cell, Some(Color::Blue));
    blue_needs(&board) - blue_needs(&board.mirrored())
}

/// The fewest stones that would give Blue a chain; more than the board holds if none would.
fn blue_needs(board: &Board) -> isize {
    let size = board.size();
    let mut is_seen = vec![false; size * size];
    // Each entry is a cell and the stones needed to reach it. The queue stays sorted by that
    // number.
    let mut queue: VecDeque<_> = (0..size).map(|row| (Cell::new(0, row), 0)).collect();
    let mut fewest = (size * size + 1) as isize;
    while let Some((cell, before)) = queue.pop_front() {
        let was_seen = std::mem::replace(&mut is_seen[cell.row * size + cell.column], true);
        if was_seen || board.stone(cell) == Some(Color::Red) {
            continue;
        }
        let is_empty = board.stone(cell).is_none();
        let needed = before + isize::from(is_empty);
        if cell.column == size - 1 {
            fewest = fewest.min(needed);
        }
        for next in cell.neighbours(size) {
            if is_empty {
                queue.push_back((next, needed));
            } else {
                queue.push_front((next, needed));
            }
        }
    }
    fewest
}

fn off_centre(cell: Cell, size: usize) -> usize {
    (2 * cell.column).abs_diff(size - 1) + (2 * cell.row).abs_diff(size - 1)
}
