//! A perfect player for any small game: it tries everything.

use std::collections::HashMap;
use std::hash::Hash;

use super::{Game, Player};

// ANCHOR: search
/// Plain game-tree search that remembers each position it has settled.
///
/// It calls itself once per move of the longest game, so it suits small games only. The tests
/// compare every formula and every faster solver in this crate with it.
#[derive(Clone, Debug)]
pub struct Search<G> {
    winners: HashMap<G, Player>,
}

impl<G: Game + Eq + Hash> Search<G> {
    /// Who wins from here if both players play perfectly.
    pub fn winner(&mut self, game: &G) -> Player {
        if let Some(winner) = game.winner().or(self.winners.get(game).copied()) {
            return winner;
        }
        let mover = game.turn();
        let can_win = game.moves().into_iter().any(|m| self.wins_with(game, m));
        let winner = if can_win { mover } else { mover.other() };
        self.winners.insert(game.clone(), winner);
        winner
    }

    /// Every move that keeps a win for the player to move.
    pub fn winning_moves(&mut self, game: &G) -> Vec<G::Move> {
        let mut moves = game.moves();
        moves.retain(|&m| self.wins_with(game, m));
        moves
    }

    fn wins_with(&mut self, game: &G, chosen: G::Move) -> bool {
        game.after(chosen)
            .is_ok_and(|next| self.winner(&next) == game.turn())
    }
}
// ANCHOR_END: search

impl<G> Default for Search<G> {
    fn default() -> Self {
        Search {
            winners: HashMap::new(),
        }
    }
}
