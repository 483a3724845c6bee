use rand::{Rng, RngExt};

use crate::game::Game;
use crate::player::Player;

/// One of the legal moves, each with the same chance.
pub fn random_move<G: Game>(game: &G, rng: &mut impl Rng) -> G::Move {
    let moves = game.legal_moves();
    // Move number n replaces the choice so far with a chance of 1 in n.
    let mut chosen = moves[0];
    for (index, &next) in moves.iter().enumerate() {
        if rng.random_range(1..=index + 1) == 1 {
            chosen = next;
        }
    }
    chosen
}

/// The winner, after random moves to the end of the game.
pub fn playout<G: Game>(game: &G, rng: &mut impl Rng) -> Player {
    if let Some(winner) = game.outcome() {
        return winner;
    }
    let mut now = game.child(random_move(game, rng));
    loop {
        match now.outcome() {
            Some(winner) => return winner,
            None => now = now.child(random_move(&now, rng)),
        }
    }
}
