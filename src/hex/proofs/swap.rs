//! The swap rule: whatever the opening, the second player takes the side that wins.
//!
//! ```
//! use nimm::game::Search;
//! use nimm::hex::proofs::swap::{Choice, choices};
//! use nimm::hex::{Cell, Position};
//!
//! let mut search = Search::default();
//! let start = Position::start(2).unwrap();
//! let choices = choices(&start, |position| search.winner(position).into());
//! assert_eq!(choices[0], (Cell::new(0, 0), Choice::Stay));
//! assert_eq!(choices[1], (Cell::new(1, 0), Choice::Swap));
//! ```

use crate::game::Game;
use crate::hex::{Cell, Color, Position};

/// What the second player does about the first stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Take over Red, with the stone.
    Swap,
    /// Stay Blue, and move.
    Stay,
}

/// The second player's winning choice after each opening that leaves a game to play.
///
/// `winner` must say who wins a position of Hex without the swap rule.
pub fn choices(
    start: &Position,
    mut winner: impl FnMut(&Position) -> Color,
) -> Vec<(Cell, Choice)> {
    let choose = |opening| {
        let position = start.after(opening).ok()?;
        if position.winner().is_some() {
            return None; // On the 1×1 board the first stone ends the game.
        }
        match winner(&position) {
            Color::Red => Some((opening, Choice::Swap)),
            Color::Blue => Some((opening, Choice::Stay)),
        }
    };
    start.moves().into_iter().filter_map(choose).collect()
}
