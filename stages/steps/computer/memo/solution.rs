use std::collections::HashMap;
use std::hash::Hash;

use crate::game::Game;
use crate::player::Player;

/// The player who can force a win. `known` keeps the answers from one call to the next.
pub fn solve<G: Game + Clone + Eq + Hash>(game: &G, known: &mut HashMap<G, Player>) -> Player {
    // BEGIN SOLUTION
    if let Some(&winner) = known.get(game) {
        return winner;
    }
    let mover = game.mover();
    let mut winner = game.outcome().unwrap_or(mover.other());
    for chosen in game.legal_moves() {
        if solve(&game.child(chosen), known) == mover {
            winner = mover;
            break;
        }
    }
    known.insert(game.clone(), winner);
    winner
    // END SOLUTION
}
