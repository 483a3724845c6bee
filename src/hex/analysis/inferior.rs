//! Cells that are not worth a move: dead, captured and vulnerable ones.
//!
//! Each test looks only at the stones that touch a cell, so it holds whatever is played later.

use super::set::CellSet;
use super::shape::{Shape, Stones};

// ANCHOR: dead
/// The cells whose colour cannot matter. `ours[d]` holds the cells whose neighbour in direction
/// `d` is ours, so each `&` tests the whole board at once.
#[inline(always)]
fn dead<S: CellSet>(ours: [S; 6], theirs: [S; 6]) -> S {
    let mut dead = S::EMPTY;
    for first in 0..6 {
        let our = |turn: usize| ours[(first + turn) % 6];
        let their = |turn: usize| theirs[(first + turn) % 6];
        dead = dead
            | (our(0) & our(1) & our(2) & (our(3) | their(4)))
            | (their(0) & their(1) & their(2) & (their(3) | our(4)))
            | (our(0) & our(1) & their(3) & their(4));
    }
    dead
}
// ANCHOR_END: dead

impl<S: CellSet> Shape<S> {
    /// The empty cells that are dead; and for each direction, those that we can kill with a
    /// stone on the empty cell that way.
    fn dead_and_killable(&self, stones: Stones<S>) -> (S, [S; 6]) {
        let empty = self.empty(stones);
        let ours = self.beside_player(stones);
        let theirs = self.beside_player(stones.flipped());
        let free = self.beside(empty);
        let killable = |direction: usize| {
            let mut ours = ours;
            ours[direction] = !S::EMPTY;
            dead(ours, theirs) & empty & free[direction]
        };
        let each_way = [
            killable(0),
            killable(1),
            killable(2),
            killable(3),
            killable(4),
            killable(5),
        ];
        (dead(ours, theirs) & empty, each_way)
    }

    // ANCHOR: claim
    /// Gives us every cell that is dead or that we have captured. The winner stays the same.
    pub fn claim(&self, mut stones: Stones<S>) -> Stones<S> {
        loop {
            let (mut gained, killable) = self.dead_and_killable(stones);
            for way in 0..6 {
                // Two neighbours are captured when a stone of ours on either kills the other.
                let back = (way + 3) % 6;
                gained = gained | (killable[way] & self.beside(killable[back])[way]);
            }
            if gained.is_empty() {
                return stones;
            }
            stones = stones.plus(gained);
        }
    }
    // ANCHOR_END: claim

    /// Lets both players claim cells until neither can.
    pub fn fill_in(&self, mut stones: Stones<S>) -> Stones<S> {
        loop {
            let claimed = self.claim(stones);
            stones = self.claim(claimed.flipped()).flipped();
            if stones == claimed {
                return stones;
            }
        }
    }

    /// The moves that the opponent could kill with one reply. If we can win at all, and have
    /// not won yet, then some other move wins.
    pub fn vulnerable(&self, stones: Stones<S>) -> S {
        let (_, killable) = self.dead_and_killable(stones.flipped());
        killable.into_iter().fold(S::EMPTY, S::bitor)
    }

    /// A set of replies that kills each of these vulnerable moves, from `preferred` if possible.
    pub fn killers(&self, stones: Stones<S>, mut moves: S, preferred: S) -> S {
        let (_, killable) = self.dead_and_killable(stones.flipped());
        let mut killers = S::EMPTY;
        for allowed in [preferred, self.all] {
            for (way, can_reply) in self.beside(allowed).into_iter().enumerate() {
                let killed = moves & killable[way] & can_reply;
                killers = killers | self.beside(killed)[(way + 3) % 6];
                moves = moves.without(killed);
            }
        }
        killers
    }

    /// The opponent wins using only the cells of `carrier`. Returns those that are still needed
    /// once we have all the other cells, and whatever they capture.
    pub fn shrink(&self, stones: Stones<S>, carrier: S) -> S {
        let conceded = self.empty(stones).without(carrier);
        self.empty(self.claim(stones.plus(conceded)))
    }

    /// We win using only the cells of `carrier`. Returns our stones that this win needs.
    pub fn needed(&self, mut stones: Stones<S>, carrier: S) -> S {
        loop {
            stones.theirs = self.all.without(stones.ours | carrier);
            let theirs = self.beside_player(stones.flipped());
            let idle = dead(self.beside_player(stones), theirs) & stones.ours;
            // Remove one at a time: a stone may be needed once its neighbour is gone.
            match idle.cells().next() {
                Some(stone) => stones.ours = stones.ours.without(S::single(stone)),
                None => return stones.ours,
            }
        }
    }
}
