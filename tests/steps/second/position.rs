use std::fmt;

use crate::board::{Board, Color};
use crate::cell::Cell;
use crate::winner::winner;

/// Why a move is refused.
#[derive(Debug, PartialEq)]
pub enum Illegal {
    Taken(Cell),
    OffBoard(Cell),
    GameOver,
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Illegal::Taken(cell) => write!(f, "{cell}: taken"),
            Illegal::OffBoard(cell) => write!(f, "{cell}: outside the board"),
            Illegal::GameOver => write!(f, "somebody has won"),
        }
    }
}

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

    /// The position after a move, or the reason to refuse it.
    pub fn after(&self, cell: Cell) -> Result<Position, Illegal> {
        if self.board.contains(cell) && self.board.get(cell).is_some() {
            Err(Illegal::Taken(cell))
        } else if !self.board.contains(cell) {
            Err(Illegal::OffBoard(cell))
        } else if winner(&self.board).is_some() {
            Err(Illegal::GameOver)
        } else {
            let mut board = self.board.clone();
            board.set(cell, self.turn);
            Ok(Position {
                board,
                turn: self.turn.other(),
            })
        }
    }
}
