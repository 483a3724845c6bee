//! A random player and a perfect one, for heaps of any size.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::{Move, Position};

impl Position {
    /// Any legal move, each as likely as the next, or `None` when the game is over.
    ///
    /// Unlike [`crate::game::random_move`], it counts the moves instead of listing them.
    pub fn random_move(&self, rng: &mut impl Rng) -> Option<Move> {
        // Twenty heaps of 10¹⁸ have more moves than a `u64` can count.
        let moves_in = |&size| u128::from(self.takes().count_for(size));
        let total: u128 = self.heaps().iter().map(moves_in).sum();
        if total == 0 {
            return None;
        }
        let mut index = rng.random_range(0..total);
        for (heap, count) in self.heaps().iter().map(moves_in).enumerate() {
            if index < count {
                let take = self.takes().at(index as u64);
                return Some(Move { heap, take });
            }
            index -= count;
        }
        None
    }

    /// One of the winning moves, or any legal move if there is none.
    pub fn perfect_move(&self, rng: &mut impl Rng) -> Option<Move> {
        let winning = self.analyze().winning_moves.choose(rng).copied();
        winning.or_else(|| self.random_move(rng))
    }
}
