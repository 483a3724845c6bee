//! Follows the reply to an answer that is no legal move.

use super::{Follower, does_not_pause, is_cut_off};
use crate::course::Move;
use crate::reading::{Observation, number};
use crate::referee::Finding::{self, *};
use crate::referee::fault::{Response, Slip};

/// How many of a turn's wrong answers a finding lists.
const MOST_LISTED: usize = 12;

impl Follower {
    pub(super) fn wrong_answer(
        &mut self,
        typed: &str,
        kind: Move,
        seen: &Observation,
    ) -> Result<(), Finding> {
        self.wrong.push(typed.into());
        self.is_plain = false;
        let (slip, took) = (self.slip(self.model.mover), self.took(seen));
        let faulty = slip.and_then(|slip| slip.response(kind, &self.wrong, took));
        let Move::Open(taken) = kind else {
            return self.respond_with(faulty, seen);
        };
        let is_overdraw = (self.model.stones + 1..=self.spec.max_take()).contains(&taken);
        let must_take = is_overdraw && slip == Some(Slip::GoesOnBelowZero);
        // The program may take an open move or refuse it, so its reply decides.
        if faulty.is_some() && self.clone().respond_with(faulty, seen).is_ok() {
            self.respond_with(faulty, seen)
        } else if !must_take && self.asks_again(seen).is_ok() {
            Ok(())
        } else {
            self.apply(Response::Takes(taken), seen)
        }
    }

    /// Without a faulty response, the model asks again.
    fn respond_with(
        &mut self,
        faulty: Option<Response>,
        seen: &Observation,
    ) -> Result<(), Finding> {
        let Some(response) = faulty else {
            return self.asks_again(seen);
        };
        if self.cause.is_none() {
            self.cause = Some(self.name_of(response));
        }
        self.apply(response, seen)
    }

    /// Fails unless the reply leaves the pile and the turn as they are, and waits.
    pub(super) fn asks_again(&self, seen: &Observation) -> Result<(), Finding> {
        does_not_pause(seen)?;
        let (typed, took) = (self.last_number(), self.took(seen));
        let is_a_result = seen.result.is_some() || took <= self.spec.max_take();
        let has_quit = seen.has_ended() && !(took >= self.model.stones && is_a_result);
        // `You cannot take 3 stones` may put the typed number where the pile usually stands.
        let has_changed = self.other_pile(seen).is_some_and(|it| Some(it) != typed);
        let mover = number(self.model.mover);
        let has_passed = self.has_turns() && seen.mover.is_some_and(|it| it != mover);
        if has_quit && is_cut_off(seen) {
            Err(Unfinished)
        } else if has_quit {
            Err(self.name_of(Response::Quits))
        } else if seen.has_ended() || has_changed || has_passed && typed == Some(0) {
            Err(self.name_of(Response::Takes(took)))
        } else if has_passed {
            Err(self.name_of(Response::Passes))
        } else {
            self.has_no_result(seen)
        }
    }

    /// What came off the pile for the last wrong answer, if the program took it.
    fn took(&self, seen: &Observation) -> i64 {
        if seen.piles.is_empty() || self.has_a_computer() || seen.has_ended() {
            return self.last_number().unwrap_or(0);
        }
        self.other_pile(seen).map_or(0, |it| self.model.stones - it)
    }

    /// The mistake of a program that responds so to this turn's wrong answers.
    fn name_of(&self, response: Response) -> Finding {
        let listed = &self.wrong[self.wrong.len().saturating_sub(MOST_LISTED)..];
        let listed = listed.iter().map(|it| if it.is_empty() { "⏎" } else { it });
        let (typed, stones) = (Vec::from_iter(listed).join(", "), self.model.stones);
        let in_range = self
            .last_number()
            .filter(|it| (1..=self.spec.max_take()).contains(it));
        match (self.slip(self.model.mover), response, in_range) {
            (Some(Slip::AsksOnce(_)), ..) => AsksOnlyOnce { typed },
            (Some(Slip::Accepts(None)), Response::Takes(took), _) => NoValidation { typed, took },
            (_, Response::Takes(_), Some(taken)) => AcceptsOverdraw { taken, stones },
            (_, Response::Takes(took), None) => AcceptsInvalid { typed, took },
            (_, Response::Passes, _) => InvalidLosesTurn { typed },
            (_, Response::Quits, _) => QuitsOnInvalid { typed },
        }
    }

    fn last_number(&self) -> Option<i64> {
        self.wrong.last()?.trim().parse::<i32>().ok().map(i64::from)
    }
}
