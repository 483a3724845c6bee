//! What can be proved about a position without trying a move. The solver and the opponent both
//! build on this layer.
//!
//! `set` and `shape` keep a board as bits. On those, `inferior` finds the cells that are not worth
//! a move, `connections` and `link` find virtual connections, and `circuit` ranks the moves that
//! are left. `analyzer` puts the three together.

mod analyzer;
mod circuit;
mod connections;
mod inferior;
mod link;
mod set;
mod shape;

pub(super) use analyzer::{Analysis, Analyzer, carrier_of_loss};
pub(super) use set::{CellSet, Wide};
pub(super) use shape::{Shape, Stones};
