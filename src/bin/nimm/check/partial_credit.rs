//! Checks a program for a score. That takes more than one step: a student may have stopped before
//! the step that was assigned, gone past it, or chosen among several.

use std::cmp::Reverse;

use anyhow::Result;

use super::attempt::Attempt;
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
            return Ok(self.at_a_later_extension(&found.outcome)?.unwrap_or(found));
        };
        let outcome = self.check(assigned)?;
        if let Some(later) = self.at_a_later_stage(&outcome)? {
            return Ok(StageResult::only(later));
        }
        match self.at_a_later_extension(&outcome)? {
            Some(later) => Ok(later),
            None => self.with_partial_credit(outcome),
        }
    }

    fn attempt<'a>(&self, extension: &'static Step, usual: &'a Outcome) -> Result<Attempt<'a>> {
        let code = self.code(extension)?;
        Ok(Attempt::at(extension, self.settings.rules, usual, &code))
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
            highest = self.attempt(step, &usual)?.stage_shown(&outcome);
        }
        if highest != Some(Step::last_stage()) {
            let by_their_games = self.highest_passed(&outcome)?;
            highest = by_their_games.filter(|it| Some(*it) > highest).or(highest);
        }
        Ok(StageResult {
            highest,
            ..StageResult::only(outcome)
        })
    }

    /// A pass that shows that the program missed this stage only because it has gone further.
    fn at_a_later_stage(&mut self, missed: &Outcome) -> Result<Option<Outcome>> {
        let stage = missed.stage;
        if missed.verdict() == Verdict::Pass || stage >= Step::last_stage() {
            return Ok(None);
        }
        let attempted = self.attempted()?;
        if attempted.stage <= stage {
            return Ok(None);
        }
        let highest = self.highest_passed(&attempted)?.filter(|it| *it >= stage);
        highest
            .map(|it| self.check_at_level(it, Level::Rules))
            .transpose()
    }

    /// The same for the extensions that start from this step. An attempt that fails is left open:
    /// it hides from the games whether the step itself was right.
    fn at_a_later_extension(&mut self, missed: &Outcome) -> Result<Option<StageResult>> {
        let step = missed.stage;
        let is_later = |it: &&Step| it.is_extension() && it.builds_on(step);
        let later: Vec<&Step> = steps().iter().filter(is_later).collect();
        if missed.verdict() == Verdict::Pass || !step.is_only_a_game() || later.is_empty() {
            return Ok(None);
        }
        let usual = if step == Step::last_stage() {
            missed
        } else {
            &self.check(Step::last_stage())?
        };
        let mut open = None;
        for extension in later {
            let attempt = self.attempt(extension, usual)?;
            // In a file of its own, an extension says nothing of this step's file.
            if !attempt.may_be_meant() || self.has_file_for(extension) {
                continue;
            }
            let outcome = self.check_at_level(extension, Level::Rules)?;
            if outcome.verdict() == Verdict::Pass {
                return Ok(Some(StageResult::only(outcome)));
            } else if missed.verdict() == Verdict::Fail && attempt.is_made(&outcome) {
                open.get_or_insert(outcome);
            }
        }
        Ok(open.map(|outcome| StageResult {
            is_open: true,
            ..StageResult::only(outcome)
        }))
    }

    /// The first choice that passes, or else the one that the program seems to attempt.
    fn check_chosen(&mut self, choices: &[&'static Step]) -> Result<Outcome> {
        let usual = self.check(Step::last_stage())?;
        let mut ranked = Vec::new();
        for &step in choices {
            let has_file = self.has_file_for(step);
            let is_theirs = has_file && !step.is_copied_from_us(&self.code(step)?);
            ranked.push((
                is_theirs,
                has_file,
                self.attempt(step, &usual)?.likeness(),
                step,
            ));
        }
        ranked.sort_by_key(|&(is_theirs, has_file, likeness, _)| {
            Reverse((is_theirs, has_file, likeness))
        });
        // Our solutions for the steps that were skipped must not count in place of their own file.
        let has_their_own = ranked[0].0;
        ranked.retain(|&(is_theirs, ..)| is_theirs == has_their_own);

        let mut likeliest: Option<Outcome> = None;
        for (.., step) in ranked {
            let outcome = self.check(step)?;
            if outcome.verdict() == Verdict::Pass {
                return Ok(outcome);
            }
            likeliest.get_or_insert(outcome);
        }
        Ok(likeliest.expect("there is a choice"))
    }
}
