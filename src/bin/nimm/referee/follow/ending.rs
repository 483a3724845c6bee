//! Follows the end of a game: whether it stops, and who is said to have won.

use nimm::game::Player;
use nimm::pile::LastStone;

use super::{Follower, check, is_cut_off, question};
use crate::course::{Model, Requirement};
use crate::reading::{Announced, Next, Observation, number};
use crate::referee::Finding::{self, *};
use crate::referee::fault::Slip;
use crate::transcript::Ending;

impl Follower {
    /// Follows a reply with which the game ends, or should.
    pub(super) fn ending(&mut self, before: Model, seen: &Observation) -> Result<(), Finding> {
        let Model { stones, mover } = self.model;
        if stones > 0 {
            return self.early_ending(seen);
        }
        let (slip, taken) = (self.slip(mover.other()), before.stones - stones);
        let goes_on = seen.next == Next::AsksForAMove && !self.starts_over(seen);
        if slip == Some(Slip::GoesOnBelowZero) && stones < 0 {
            self.cause = Some(OverdrawNeverEnds {
                taken,
                stones: before.stones,
            });
            return goes_on_below_zero(seen);
        }
        self.is_over = true;
        match (goes_on, seen.piles.iter().min()) {
            (true, Some(&shown @ 1..)) if seen.result.is_none() => {
                return Err(WrongPile {
                    expected: stones,
                    shown,
                });
            }
            (true, _) => return Err(PlaysOn),
            _ if self.spec.requirement < Requirement::Winner => return Ok(()),
            _ => {}
        }
        let named = self.names_the_winner(mover.other(), seen);
        if slip == Some(Slip::NoWinnerBelowZero) && stones < 0 {
            self.cause = Some(OverdrawNoWinner {
                taken,
                stones: before.stones,
            });
            return check(matches!(named, Err(NoWinner | UnreadEnding)), NoWinner);
        }
        named
    }

    /// With one stone left the last move is forced, so a program may play it without asking.
    fn early_ending(&mut self, seen: &Observation) -> Result<(), Finding> {
        let stones = self.model.stones;
        self.is_over = true;
        let named = self.names_the_winner(self.model.mover, seen);
        match named {
            Ok(()) | Err(OnlyLoser | UnreadEnding) if stones == 1 => named,
            _ if is_cut_off(seen) => Err(Unfinished),
            // A program that shows the last stone has not overlooked it.
            Err(WrongWinner { .. } | NoSuchWinner { .. })
                if stones == 1 && seen.piles.contains(&1) =>
            {
                named
            }
            _ if stones == 1 => Err(StopsAtOne),
            _ if seen.next == Next::Stops(Ending::Failed) => Err(Crash {
                message: String::new(),
            }),
            _ if seen.next == Next::Pauses && !seen.states_a_result() => Err(question(seen)),
            _ => Err(EndsEarly { stones }),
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
