//! Hex: Red joins the top row to the bottom row, Blue the left column to the right one.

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
