use rand::Rng;

use crate::game::Game;
use crate::playout::playout;

/// How many of these playouts the mover wins, after making this move.
pub fn wins_after<G: Game>(game: &G, chosen: G::Move, playouts: u32, rng: &mut impl Rng) -> u32 {
    // BEGIN SOLUTION
    let child = game.child(chosen);
    let mut wins = 0;
    for _ in 0..playouts {
        if playout(&child, rng) == game.mover() {
            wins += 1;
        }
    }
    wins
    // END SOLUTION
}

/// The move that wins most often, when each move gets this many playouts.
/// A finished game has no such move, and gives `None`.
pub fn flat_move<G: Game>(game: &G, playouts: u32, rng: &mut impl Rng) -> Option<G::Move> {
    // BEGIN SOLUTION
    let moves = game.legal_moves().into_iter();
    moves.max_by_key(|&chosen| wins_after(game, chosen, playouts, rng))
    // END SOLUTION
}
