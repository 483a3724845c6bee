use crate::cell::Cell;
use crate::game::Game;
use crate::position::Position;
use crate::strategies::Strategy;

/// The mirror image of a cell.
pub fn mirror(cell: Cell) -> Cell {
    Cell {
        column: cell.row,
        row: cell.column,
    }
}

/// Plays Red in the real game, and Blue in the imagined one.
/// The real board is the mirror image of the imagined board, plus one red stone on `spare`.
pub struct Thief {
    pub imagined: Position,
    pub spare: Cell,
}

impl Thief {
    /// The thief who has just opened the real game with a stone on `first`.
    pub fn new(size: usize, first: Cell) -> Thief {
        Thief {
            spare: first,
            imagined: Position::start(size),
        }
    }

    /// The thief's next real move. Blue has just played `played`, and `real` is unfinished.
    pub fn answer(&mut self, real: &Position, played: Cell, strategy: &Strategy) -> Cell {
        let asked = self.imagined.child(mirror(played));
        let advice = strategy(&asked);
        self.imagined = asked.child(advice);
        if real.board.get(mirror(advice)).is_none() {
            return mirror(advice);
        }
        // Only the spare can be in the way.
        let moves = real.legal_moves();
        self.spare = moves[rand::random_range(0..moves.len())];
        self.spare
    }
}
