//! Follows a computer's moves, each of which is one more thing that a reply shows.

use nimm::game::Player;
use nimm::pile::{Pile, Solver};

use super::{Follower, check};
use crate::course::Opponent;
use crate::reading::Observation;
use crate::referee::Finding::{self, *};

/// The reading gives the computer this seat, also when it starts.
pub const COMPUTER: Player = Player::Two;

impl Follower {
    /// A computer's move is read from what it says that it took, or else from the pile that it leaves.
    pub(super) fn computer_moves(&mut self, seen: &Observation) -> Result<(), Finding> {
        let mut stated = seen.takes.iter().copied();
        while self.has_a_computer() && self.model.mover == COMPUTER && !self.model.is_over() {
            let stones = self.model.stones;
            let shown = seen.piles.iter().filter(|&&pile| pile < stones).max();
            let Some(taken) = stated
                .next()
                .or(shown.map(|pile| stones - pile))
                .or(self.unseen_take(seen))
            else {
                return check(
                    seen.has_ended(),
                    if seen.piles.is_empty() {
                        NoPile
                    } else {
                        NoComputer
                    },
                );
            };
            check(
                (1..=self.spec.max_take().min(stones)).contains(&taken),
                ComputerIllegal { taken, stones },
            )?;
            self.replies.push((stones, taken));
            self.model = self.spec.after(self.model, taken);
        }
        Ok(())
    }

    /// An empty pile need not be shown, and a last stone may be shown in words.
    fn unseen_take(&self, seen: &Observation) -> Option<i64> {
        let stones = self.model.stones;
        let leaves_one = stones > 1
            && (!seen.has_ended() || self.names_the_winner(COMPUTER.other(), seen).is_ok());
        let taken = stones - i64::from(leaves_one);
        (taken <= self.spec.max_take() && (seen.has_ended() || leaves_one && !seen.news.is_empty()))
            .then_some(taken)
    }

    /// Fails if a computer that must be perfect has just missed a win.
    pub(super) fn plays_well(&self, solver: &mut Solver) -> Result<(), Finding> {
        for &(stones, taken) in self
            .replies
            .iter()
            .filter(|_| self.opponent == Opponent::Perfect)
        {
            let wins = solver.winning_moves(&Pile::new(self.spec.pile, stones as u32));
            if let Some(&best) = wins.last().filter(|_| !wins.contains(&(taken as u32))) {
                return Err(ComputerMissesWin {
                    taken,
                    stones,
                    best: best.into(),
                });
            }
        }
        Ok(())
    }
}
