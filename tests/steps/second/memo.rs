use std::collections::HashMap;
use std::hash::Hash;

use crate::game::Game;
use crate::player::Player;

/// The player who can force a win. `known` keeps the answers from one call to the next.
pub fn solve<G: Game + Clone + Eq + Hash>(game: &G, known: &mut HashMap<G, Player>) -> Player {
    if let Some(winner) = game.outcome() {
        return winner;
    }
    if let Some(&winner) = known.get(game) {
        return winner;
    }
    let mover = game.mover();
    let mut moves = game.legal_moves();
    // The last move is tried first.
    while let Some(chosen) = moves.pop() {
        if solve(&game.child(chosen), known) == mover {
            known.insert(game.clone(), mover);
            return mover;
        }
    }
    known.insert(game.clone(), mover.other());
    mover.other()
}
