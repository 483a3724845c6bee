//! Finds how far along the stages a program is.

use anyhow::Result;

use super::{Checker, Outcome, StageResult, Verdict};
use crate::course::Step;
use crate::reading::{self, Announced};
use crate::referee::{Finding, Level, ScenarioResult};

impl Checker<'_> {
    /// The outcome's own stage if it passed, or else the highest before it whose rules hold.
    ///
    /// An earlier stage is judged by its rules alone, because later stages change the wording.
    pub(super) fn highest_passed(&mut self, outcome: &Outcome) -> Result<Option<&'static Step>> {
        if outcome.verdict() == Verdict::Pass {
            return Ok(Some(outcome.stage));
        }
        let earlier = Step::numbered().iter().rev();
        for stage in earlier.filter(|stage| *stage < outcome.stage) {
            if self.check(stage)?.level() >= Level::Rules {
                return Ok(Some(stage));
            }
        }
        Ok(None)
    }

    /// Finds the stage that the program attempts, when none was named.
    pub fn find_stage(&mut self) -> Result<StageResult> {
        let attempted = self.attempted()?;
        let highest = self.highest_passed(&attempted)?;
        let next = Step::numbered().get(highest.map_or(0, |stage| stage.index() + 1));
        let next = next.map(|stage| self.check(stage)).transpose()?;
        let (outcome, next) = match next {
            // Only a real failure moves the result to an earlier stage. A doubt does not.
            Some(next) if attempted.verdict() == Verdict::Fail => (next, None),
            next if attempted.verdict() == Verdict::Pass => {
                (attempted, next.map(|next| next.stage))
            }
            _ => (attempted, None),
        };
        Ok(StageResult {
            highest,
            outcome,
            next,
            is_open: false,
        })
    }

    /// The last stage of which the program shows any sign. One that names a wrong winner attempts
    /// stage 4, and must not pass as a good stage 3.
    pub(super) fn attempted(&mut self) -> Result<Outcome> {
        let stages = Step::numbered();
        let last = self.check(Step::last_stage())?;
        if self.is_pasted() && last.level() < Level::Text {
            for stage in stages[..3].iter().rev() {
                let outcome = self.check(stage)?;
                if outcome.level() >= Level::Text {
                    return Ok(outcome);
                }
            }
        }
        let has_no_winner = last.has(|finding| *finding == Finding::NoWinner);
        if last.has(|finding| *finding == Finding::NoPlayer) {
            let first = self.check(&stages[0])?;
            let names_a_winner = |game: &ScenarioResult| {
                matches!(
                    reading::result_in(&game.actual.printed[game.actual.last_step()]),
                    Some(Announced::Winner(_))
                )
            };
            Ok(if first.games.iter().any(names_a_winner) {
                last
            } else {
                first
            })
        } else if has_no_winner
            && last.has(|finding| matches!(finding, Finding::NoValidation { .. }))
        {
            self.check(&stages[1])
        } else if has_no_winner {
            self.check(&stages[2])
        } else {
            Ok(last)
        }
    }
}
