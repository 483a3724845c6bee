use std::fmt;

use crate::board::{Board, Color};
use crate::cell::Cell;
use crate::winner::winner;

// BEGIN SOLUTION: Write the enum `Illegal` and its `Display` here.
/// Why a move is refused.
#[derive(Debug, PartialEq)]
pub enum Illegal {
    GameOver,
    OffBoard(Cell),
    Taken(Cell),
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Illegal::GameOver => write!(f, "The game is over."),
            Illegal::OffBoard(cell) => write!(f, "There is no cell {cell} on this board."),
            Illegal::Taken(cell) => write!(f, "There is a stone on {cell} already."),
        }
    }
}
// END SOLUTION

/// A board, and the colour that moves next.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub board: Board,
    pub turn: Color,
}

impl Position {
    /// The empty board, with Red to move.
    pub fn start(size: usize) -> Position {
        Position {
            board: Board::new(size),
            turn: Color::Red,
        }
    }

    // BEGIN SOLUTION: Write the method `after` here.
    /// The position after a move, or why the move is refused.
    pub fn after(&self, cell: Cell) -> Result<Position, Illegal> {
        if winner(&self.board).is_some() {
            Err(Illegal::GameOver)
        } else if !self.board.contains(cell) {
            Err(Illegal::OffBoard(cell))
        } else if self.board.get(cell).is_some() {
            Err(Illegal::Taken(cell))
        } else {
            let mut next = self.clone();
            next.board.set(cell, self.turn);
            next.turn = self.turn.other();
            Ok(next)
        }
    }
    // END SOLUTION
}
