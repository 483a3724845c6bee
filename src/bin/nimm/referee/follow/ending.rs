//! Follows the end of a game: whether it stops, and who is said to have won.

use nimm::game::Player;
use nimm::pile::LastStone;

use super::{Follower, check, is_cut_off, question, silent_crash};
use crate::course::{Model, Requirement};
use crate::reading::{Announced, Next, Observation, number};
use crate::referee::Finding::{self, *};
use crate::referee::fault::Slip;
use crate::transcript::Ending;

impl Follower {
    /// Follows a reply with which the game ends, or should.
    pub(super) fn ending(&mut self, before: Model, seen: &Observation) -> Result<(), Finding> {
        let (left, mover) = (self.model.stones, self.model.mover);
        if left > 0 {
            return self.early_ending(seen);
        }
        let (taken, stones) = (before.stones - left, before.stones);
        let slip = self.slip(mover.other()).filter(|_| left < 0);
        if slip == Some(Slip::GoesOnBelowZero) {
            self.cause = Some(OverdrawNeverEnds { taken, stones });
            return goes_on_below_zero(seen);
        }
        self.is_over = true;
        if seen.next == Next::AsksForAMove && !self.starts_over(seen) {
            let expected = left;
            return match seen.piles.iter().min() {
                Some(&shown @ 1..) if seen.result.is_none() => Err(WrongPile { expected, shown }),
                _ => Err(PlaysOn),
            };
        } else if self.spec.requirement < Requirement::Winner {
            return Ok(());
        }
        let named = self.names_the_winner(mover.other(), seen);
        if slip == Some(Slip::NoWinnerBelowZero) {
            self.cause = Some(OverdrawNoWinner { taken, stones });
            return check(matches!(named, Err(NoWinner | UnreadEnding)), NoWinner);
        }
        named
    }

    /// With one stone left the last move is forced, so a program may play it without asking.
    fn early_ending(&mut self, seen: &Observation) -> Result<(), Finding> {
        let stones = self.model.stones;
        self.is_over = true;
        let named = self.names_the_winner(self.model.mover, seen);
        // A program that shows the last stone has not overlooked it, whomever it names.
        let has_played_it = match named {
            Err(WrongWinner { .. } | NoSuchWinner { .. }) => seen.piles.contains(&1),
            _ => seen.result.is_some(),
        };
        if stones == 1 && has_played_it {
            named
        } else if is_cut_off(seen) {
            Err(Unfinished)
        } else if stones == 1 {
            Err(StopsAtOne)
        } else if seen.next == Next::Stops(Ending::Failed) {
            Err(silent_crash())
        } else if seen.next == Next::Pauses && !seen.states_a_result() {
            Err(question(seen))
        } else {
            Err(EndsEarly { stones })
        }
    }

    pub(super) fn names_the_winner(
        &self,
        taker: Player,
        seen: &Observation,
    ) -> Result<(), Finding> {
        let winner = number(self.spec.winner(taker));
        match seen.result.map(|(announced, _)| announced) {
            Some(Announced::Winner(named)) if named == winner => Ok(()),
            Some(Announced::Winner(shown @ (..=0 | 3..))) => Err(NoSuchWinner { shown }),
            Some(Announced::OnlyLoser(named)) if named != winner => Err(OnlyLoser),
            Some(Announced::Unknown) => Err(UnreadEnding),
            Some(_) => Err(WrongWinner {
                last_stone_wins: self.spec.pile.last_stone == LastStone::Wins,
            }),
            None if seen.next == Next::Pauses && !seen.says_game_over => Err(question(seen)),
            None => Err(NoWinner),
        }
    }

    /// Whether the reply goes on into the first turn of another game.
    pub(super) fn starts_over(&self, seen: &Observation) -> bool {
        let is_first_turn = if self.start_was_shown {
            seen.piles.contains(&self.spec.start().stones)
        } else {
            seen.result.is_some()
                && seen.piles.iter().all(|&pile| pile <= 1)
                && seen.mover.is_none_or(|it| it == 1)
        };
        seen.next == Next::AsksForAMove && is_first_turn
    }
}

/// What a model expects once it has missed the end: more questions, and no stones.
pub fn goes_on_below_zero(seen: &Observation) -> Result<(), Finding> {
    check(
        seen.next == Next::AsksForAMove && seen.piles.iter().all(|&pile| pile <= 0),
        PlaysOn,
    )
}
