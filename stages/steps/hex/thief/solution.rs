use crate::cell::Cell;
use crate::game::Game;
use crate::position::Position;
use crate::strategies::Strategy;

/// The mirror image of a cell.
pub fn mirror(cell: Cell) -> Cell {
    // BEGIN SOLUTION
    Cell::new(cell.row, cell.column)
    // END SOLUTION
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
        // BEGIN SOLUTION
        Thief {
            imagined: Position::start(size),
            spare: first,
        }
        // END SOLUTION
    }

    /// The thief's next real move. Blue has just played `played`, and `real` is unfinished.
    pub fn answer(&mut self, real: &Position, played: Cell, strategy: &Strategy) -> Cell {
        // BEGIN SOLUTION
        self.imagined = self.imagined.child(mirror(played));
        let advice = strategy(&self.imagined);
        self.imagined = self.imagined.child(advice);
        if mirror(advice) == self.spare {
            self.spare = real.legal_moves()[0];
            self.spare
        } else {
            mirror(advice)
        }
        // END SOLUTION
    }
}
