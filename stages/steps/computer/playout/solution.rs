use rand::{Rng, RngExt};

use crate::game::Game;
use crate::player::Player;

/// Any legal move of an unfinished game, each as likely as the next.
pub fn random_move<G: Game>(game: &G, rng: &mut impl Rng) -> G::Move {
    // BEGIN SOLUTION
    let moves = game.legal_moves();
    moves[rng.random_range(0..moves.len())]
    // END SOLUTION
}

/// Plays random moves to the end of the game, and gives the winner.
pub fn playout<G: Game>(game: &G, rng: &mut impl Rng) -> Player {
    // BEGIN SOLUTION
    match game.outcome() {
        Some(winner) => winner,
        None => playout(&game.child(random_move(game, rng)), rng),
    }
    // END SOLUTION
}
