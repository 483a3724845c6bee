//! Checks a program for a score. That takes more than one step: a student may have stopped before
//! the step that was assigned, gone past it, or chosen among several.

use std::cmp::Reverse;

use anyhow::Result;

use super::attempt::Change;
use super::{Checker, Outcome, StageResult, Verdict};
use crate::course::{Kind, Step, steps};
use crate::referee::Level;

impl Checker<'_> {
    /// Checks what the settings assign, and finds how far the program got.
    pub fn check_for_a_score(&mut self) -> Result<StageResult> {
        let settings = self.settings;
        if !settings.any_of.is_empty() {
            let chosen = self.check_chosen(&settings.any_of)?;
            return self.with_partial_credit(chosen);
        }
        let Some(assigned) = settings.stage else {
            let found = self.find_stage()?;
            return Ok(self.past(&found.outcome)?.map_or(found, StageResult::only));
        };
        let outcome = self.check(assigned)?;
        match self.past(&outcome)? {
            Some(later) => Ok(StageResult::only(later)),
            None => self.with_partial_credit(outcome),
        }
    }

    fn with_partial_credit(&mut self, outcome: Outcome) -> Result<StageResult> {
        let step = outcome.stage;
        if outcome.verdict() == Verdict::Pass || step.kind() != Kind::Program {
            return Ok(StageResult::only(outcome));
        }
        let mut highest = None;
        if !step.is_numbered() {
            // The stages' own games would be unfair to a program that changes the rules on purpose.
            let usual = self.check(Step::last_stage())?;
            highest = Change::of(step, self.settings.rules).stage_shown(&usual, &outcome);
        }
        if highest != Some(Step::last_stage()) {
            let by_their_games = self.highest_passed(&outcome)?;
            highest = by_their_games.filter(|it| Some(*it) > highest).or(highest);
        }
        Ok(StageResult {
            highest,
            outcome,
            next: None,
        })
    }

    /// A pass that shows that the program missed this stage only because it has gone further.
    fn past(&mut self, missed: &Outcome) -> Result<Option<Outcome>> {
        let stage = missed.stage;
        if missed.verdict() == Verdict::Pass || !stage.is_numbered() {
            return Ok(None);
        }
        if self.settings.stage.is_some() && stage != Step::last_stage() {
            let attempted = self.attempted()?;
            if attempted.stage > stage
                && let Some(highest) = self.highest_passed(&attempted)?.filter(|it| *it >= stage)
            {
                return self.check_at_level(highest, Level::Rules).map(Some);
            }
        }
        let usual = self.check(Step::last_stage())?;
        for extension in steps().iter().filter(|step| step.is_extension()) {
            if Change::of(extension, self.settings.rules).is_announced(&usual) {
                let outcome = self.check_at_level(extension, Level::Rules)?;
                if outcome.verdict() == Verdict::Pass {
                    return Ok(Some(outcome));
                }
            }
        }
        Ok(None)
    }

    /// The first choice that passes, or else the one that the program seems to attempt.
    fn check_chosen(&mut self, choices: &[&'static Step]) -> Result<Outcome> {
        let usual = self.check(Step::last_stage())?;
        let mut choices = choices.to_vec();
        choices.sort_by_cached_key(|step| {
            let likeness = Change::of(step, self.settings.rules).likeness(&usual);
            Reverse((self.has_file_for(step), likeness))
        });
        let mut likeliest: Option<Outcome> = None;
        for step in choices {
            let outcome = self.check(step)?;
            if outcome.verdict() == Verdict::Pass {
                return Ok(outcome);
            }
            likeliest.get_or_insert(outcome);
        }
        Ok(likeliest.expect("there is a choice"))
    }
}
