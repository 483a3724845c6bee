//! Nash's thief, who turns any strategy for Blue into a strategy for Red.
//!
//! ```
//! use nimm::hex::Color;
//! use nimm::hex::proofs::stealing::{Theft, Victim};
//!
//! let mut theft = Theft::start(3).unwrap();
//! while theft.real().board().winner().is_none() {
//!     theft.step(|position| Victim::Mirror.choose(position))?;
//! }
//! // The strategy plays Blue in both games, and it has lost one of them.
//! let winners = [theft.real(), theft.imagined()].map(|game| game.board().winner());
//! assert!(winners.contains(&Some(Color::Red)));
//! # Ok::<(), nimm::hex::IllegalMove>(())
//! ```

mod victims;

use crate::game::Game;
use crate::hex::{Cell, Color, IllegalMove, Position};
pub use victims::Victim;

/// The real game, in which the thief is Red, and the imagined one, in which the thief is Blue.
///
/// After each of the thief's moves, the real board is the [mirror image](crate::hex::Board::mirrored) of the imagined
/// board with one more red stone: the spare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theft {
    real: Position,
    imagined: Position,
    spare: Option<Cell>,
}

/// One stone of the real game, and what became of it in the imagined one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Red for the thief, Blue for the thief's opponent.
    pub color: Color,
    /// Where the real stone went.
    pub real: Cell,
    /// Where the imagined stone went. The first move has none.
    pub imagined: Option<Cell>,
    /// Whether the real stone is a new spare.
    pub is_spare: bool,
}

impl Theft {
    /// Two empty boards, or `None` for a size that [`Position::start`] refuses.
    pub fn start(size: usize) -> Option<Theft> {
        Some(Theft {
            real: Position::start(size)?,
            imagined: Position::start(size)?,
            spare: None,
        })
    }

    /// The real game.
    pub fn real(&self) -> &Position {
        &self.real
    }

    /// The game that the thief imagines.
    pub fn imagined(&self) -> &Position {
        &self.imagined
    }

    /// The extra red stone, which is on the real board but not on the imagined one.
    pub fn spare(&self) -> Option<Cell> {
        self.spare
    }

    /// Plays one real stone. After an error, nothing has changed.
    ///
    /// `strategy` is shown a position with Blue to move: the real one on Blue's turn, the
    /// imagined one on the thief's. So `step(|_| cell)` on Blue's turn lets a person play Blue.
    pub fn step(&mut self, strategy: impl FnOnce(&Position) -> Cell) -> Result<Step, IllegalMove> {
        if self.real.winner().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let color = self.real.to_move();
        // ANCHOR: step
        let (real, imagined, is_spare) = match (color, self.spare) {
            (Color::Red, None) => (self.any_empty_cell()?, None, true),
            (Color::Red, Some(spare)) => {
                let advice = strategy(&self.imagined);
                if advice.mirrored() == spare {
                    // That stone is there already, so the thief places a new spare.
                    (self.any_empty_cell()?, Some(advice), true)
                } else {
                    (advice.mirrored(), Some(advice), false)
                }
            }
            (Color::Blue, _) => {
                let cell = strategy(&self.real);
                (cell, Some(cell.mirrored()), false)
            }
        };
        // ANCHOR_END: step

        let next = self.real.after(real)?;
        if let Some(cell) = imagined {
            self.imagined = self.imagined.after(cell)?;
        }
        self.real = next;
        if is_spare {
            self.spare = Some(real);
        }
        Ok(Step {
            color,
            real,
            imagined,
            is_spare,
        })
    }

    fn any_empty_cell(&self) -> Result<Cell, IllegalMove> {
        let first = self.real.board().empty_cells().next();
        first.ok_or(IllegalMove::GameOver)
    }
}
