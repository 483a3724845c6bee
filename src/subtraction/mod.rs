//! The subtraction game, of which Nim and Bachet's race are two cases.
//!
//! Objects lie in heaps, and a move takes some of them from one heap. [`Takes`] says how many may
//! be taken, [`LastStone`] whether the last move wins, and [`Position::analyze`] who wins and how.
//!
//! ```
//! use nimm::subtraction::{LastStone, Move, Position, Takes};
//!
//! let nim = Position::new(vec![3, 4, 5], Takes::Any, LastStone::Wins);
//! let analysis = nim.analyze();
//! assert_eq!(analysis.nim_sum, 2);
//! assert_eq!(analysis.winning_moves, [Move { heap: 0, take: 2 }]);
//! ```

mod analysis;
mod error;
mod grundy;
mod players;
mod position;
mod set;
mod takes;

pub use crate::pile::LastStone;
pub use analysis::Analysis;
pub use error::BadTakes;
pub use position::{Illegal, Move, Position};
pub use set::{Period, TakeSet};
pub use takes::Takes;
