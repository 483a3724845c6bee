//! A computer opponent for Hex: Monte Carlo tree search.
//!
//! A [`Search`] reads no clock and starts no thread. Its owner calls [`Search::run`] in
//! slices until time is up, and may run one search on each core and ask [`best_move_of`] them all.
//!
//! ```
//! use nimm::hex::opponent::{Level, Search};
//! use nimm::hex::{Cell, Position};
//!
//! let position = Position::start(3).unwrap();
//! let mut search = Search::new(&position, Level::Expert, 7);
//! search.run(2_000);
//! assert_eq!(search.best_move(), Some(Cell::new(1, 1)));
//! ```

// From the top down: `search` runs a `tree_search` over a tree of `node`s. At a leaf, the
// `evaluator` plays 64 random games (`bitboards`, `flood`), guided by the `network` (`features`,
// `accumulator`). `rave` counts the results for each cell, and `tactics` looks for proofs.

mod accumulator;
mod bitboards;
mod evaluator;
mod features;
mod flood;
mod game_mask;
mod grid;
mod level;
mod network;
mod node;
mod rave;
mod search;
mod swap;
mod tactics;
#[cfg(test)]
mod tests;
mod training;
mod tree_search;

pub use level::Level;
pub use search::{Search, best_move_of};
pub use swap::{fair_opening, should_swap};

/// For the benchmarks and the tests only: it may change in any release.
///
/// ```
/// use nimm::hex::Position;
/// use nimm::hex::opponent::{Search, workshop::Skill};
///
/// let mut search = Search::with_skill(&Position::start(5).unwrap(), Skill::Rave, 1);
/// search.run(10);
/// assert_eq!(search.playouts(), 10);
/// ```
#[doc(hidden)]
pub mod workshop {
    pub use super::level::Skill;
    pub use super::training::Trainer;
    pub use crate::game::{flat_move, tree_move};
}
