use crate::bits::{bit, joins_edges};
use crate::board::Color;
use crate::cell::Cell;
use crate::game::{Game, player_of};
use crate::player::Player;
use crate::position::Position;
use crate::stones::cells_with;

/// A position of Hex on a board of at most 8×8, as three sets of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BitHex {
    pub size: usize,
    pub red: u64,
    pub blue: u64,
    pub empty: u64,
    pub turn: Color,
}

impl BitHex {
    /// The same position as this one.
    pub fn new(position: &Position) -> BitHex {
        let set_of = |stone| cells_with(&position.board, stone).map(bit).sum();
        BitHex {
            size: position.board.size(),
            red: set_of(Some(Color::Red)),
            blue: set_of(Some(Color::Blue)),
            empty: set_of(None),
            turn: position.turn,
        }
    }
}

impl Game for BitHex {
    type Move = Cell;

    fn mover(&self) -> Player {
        player_of(self.turn)
    }

    fn legal_moves(&self) -> Vec<Cell> {
        // BEGIN SOLUTION
        if self.outcome().is_some() {
            return Vec::new();
        }
        let mut moves = Vec::with_capacity(64);
        let mut rest = self.empty;
        while rest != 0 {
            let index = rest.trailing_zeros() as usize;
            moves.push(Cell::new(index % 8, index / 8));
            rest ^= 1 << index;
        }
        moves
        // END SOLUTION
    }

    fn child(&self, chosen: Cell) -> BitHex {
        // BEGIN SOLUTION
        let mut next = *self;
        match self.turn {
            Color::Red => next.red |= bit(chosen),
            Color::Blue => next.blue |= bit(chosen),
        }
        next.empty ^= bit(chosen);
        next.turn = self.turn.other();
        next
        // END SOLUTION
    }

    fn outcome(&self) -> Option<Player> {
        // BEGIN SOLUTION
        if joins_edges(self.red, Color::Red, self.size) {
            Some(Player::One)
        } else if joins_edges(self.blue, Color::Blue, self.size) {
            Some(Player::Two)
        } else {
            None
        }
        // END SOLUTION
    }
}
