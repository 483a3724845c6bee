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
        let mut moves = Vec::new();
        if self.outcome().is_some() {
            return moves;
        }
        let mut left = self.empty;
        while left != 0 {
            let number = left.trailing_zeros() as usize;
            left ^= 1 << number;
            moves.push(Cell::new(number % 8, number / 8));
        }
        // The last cell comes first.
        let mut backwards = Vec::new();
        while let Some(cell) = moves.pop() {
            backwards.push(cell);
        }
        backwards
    }

    fn child(&self, chosen: Cell) -> BitHex {
        let stone = bit(chosen);
        let (red, blue) = match self.turn {
            Color::Red => (self.red | stone, self.blue),
            Color::Blue => (self.red, self.blue | stone),
        };
        BitHex {
            size: self.size,
            red,
            blue,
            empty: self.empty & !stone,
            turn: self.turn.other(),
        }
    }

    fn outcome(&self) -> Option<Player> {
        for (stones, color) in [(self.blue, Color::Blue), (self.red, Color::Red)] {
            if joins_edges(stones, color, self.size) {
                return Some(player_of(color));
            }
        }
        None
    }
}
