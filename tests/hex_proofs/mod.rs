//! The proofs about Hex: the library, the program `hex-proofs`, and the book's figures.

mod brouwer;
mod census;
mod figures;
mod program;
mod strategies;
mod winners;

use nimm::hex::proofs::walk::fill_at_random;
use nimm::hex::{Board, Color};
use rand::SeedableRng;
use rand::rngs::StdRng;

fn random_board(size: usize, seed: u64) -> Board {
    let mut board = Board::new(size).unwrap();
    fill_at_random(&mut board, &mut StdRng::seed_from_u64(seed));
    board
}

/// Red if this bit of the pattern is set, so that counting upwards tries every colouring.
fn color_of_bit(pattern: usize, bit: usize) -> Color {
    [Color::Blue, Color::Red][pattern >> bit & 1]
}
