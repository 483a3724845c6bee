//! The proofs about Hex, as programs. The book has a chapter for each.
//!
//! ```
//! use nimm::hex::Board;
//! use nimm::hex::proofs::walk::{Walk, fill_at_random};
//! use nimm::hex::proofs::y::Triangle;
//! use rand::{SeedableRng, rngs::StdRng};
//!
//! // Two different proofs find the same winner on a full board.
//! let mut board = Board::new(5).unwrap();
//! fill_at_random(&mut board, &mut StdRng::seed_from_u64(1));
//! let winner = Walk::on(&board).unwrap().winner;
//! assert!(Triangle::around(&board).unwrap().has_y(winner));
//! ```

pub mod brouwer;
pub mod census;
pub mod determinacy;
mod geometry;
pub mod stealing;
pub mod swap;
pub mod walk;
pub mod y;

pub use geometry::{Point, Spot};
