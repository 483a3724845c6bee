//! Hex: Red joins the top row to the bottom row, Blue the left column to the right one.
//!
//! A [`Board`] holds the stones, a [`Position`] adds whose turn it is, and a [`Record`] keeps a
//! whole game.
//!
//! ```
//! use nimm::game::Game;
//! use nimm::hex::{Color, Position};
//!
//! let mut position = Position::start(2).unwrap();
//! for name in ["b1", "a1", "a2"] {
//!     position = position.after(name.parse()?)?;
//! }
//! assert_eq!(position.board().winner(), Some(Color::Red));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod analysis;
mod board;
mod cell;
pub mod figures;
pub mod opponent;
mod position;
pub mod proofs;
mod record;
pub mod sgf;
pub mod solver;

pub use action::Action;
pub use board::{Board, Color};
pub use cell::{Cell, NotACell};
pub use position::{IllegalMove, Position};
pub use record::Record;

/// The side of the largest board.
pub const MAX_SIZE: usize = 19;
