use rand::{Rng, RngExt};

use crate::game::Game;
use crate::playout::playout;

/// How many of these playouts the mover wins, after making this move.
pub fn wins_after<G: Game>(game: &G, chosen: G::Move, playouts: u32, rng: &mut impl Rng) -> u32 {
    let child = game.child(chosen);
    let losses = (0..playouts)
        .filter(|_| playout(&child, rng) != game.mover())
        .count();
    playouts - losses as u32
}

/// The move that wins most often, when each move gets this many playouts.
/// A finished game has no such move, and gives `None`.
pub fn flat_move<G: Game>(game: &G, playouts: u32, rng: &mut impl Rng) -> Option<G::Move> {
    let mut most = 0;
    let mut best = Vec::new();
    for chosen in game.legal_moves() {
        let wins = wins_after(game, chosen, playouts, rng);
        if wins > most {
            most = wins;
            best = Vec::new();
        }
        if wins == most {
            best.push(chosen);
        }
    }
    if best.is_empty() {
        return None;
    }
    // A tie is settled by lot.
    Some(best[rng.random_range(0..best.len())])
}
