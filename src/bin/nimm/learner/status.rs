//! Finds where in the course a program stands, and moves its progress on.

use anyhow::Result;

use super::progress::Progress;
use crate::check::{Checker, Outcome, Verdict};
use crate::course::Stage;
use crate::referee::{Finding, Level};

/// How far ahead of their task to look for a learner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Among the four stages, or among the extensions: quick enough for every save.
    SamePart,
    WholeCourse,
}

pub struct Status {
    pub progress: Progress,
    /// The outcome of the stage that is now the task.
    pub outcome: Outcome,
    /// The last stage that the program passed in this check.
    pub just_passed: Option<&'static Stage>,
    /// Whether the progress had to be found from the code alone.
    pub is_rebuilt: bool,
}

/// A `chosen` stage stays the task even when it passes.
pub fn find(
    checker: &mut Checker,
    known: Option<Progress>,
    chosen: Option<&'static Stage>,
    scope: Scope,
) -> Result<Status> {
    let is_rebuilt = known.is_none();
    let mut progress = known.unwrap_or_default();
    let mut outcome = check(checker, chosen.unwrap_or(progress.stage))?;
    if chosen.is_none() && plays(&outcome) {
        if outcome
            .stage
            .next()
            .is_some_and(|next| !next.is_extension())
        {
            outcome = look_ahead(checker, outcome, &mut progress)?;
        }
        let looks_far = scope == Scope::WholeCourse || is_rebuilt || outcome.stage.is_extension();
        if looks_far && !passes(&outcome) && !lacks_the_basics(&outcome) {
            outcome = another_extension(checker, outcome.stage, &progress)?.unwrap_or(outcome);
        }
    }

    progress.stage = outcome.stage;
    let mut just_passed = None;
    while passes(&outcome) {
        progress.pass(outcome.stage);
        just_passed = Some(outcome.stage);
        match progress.still_to_do().filter(|_| chosen.is_none()) {
            Some(next) => (progress.stage, outcome) = (next, check(checker, next)?),
            None => break,
        }
    }
    Ok(Status {
        progress,
        outcome,
        just_passed,
        is_rebuilt,
    })
}

/// The handout gives no wording for the extensions, so there any words will do.
fn check(checker: &mut Checker, stage: &'static Stage) -> Result<Outcome> {
    if stage.is_extension() {
        checker.check_at_level(stage, Level::Rules)
    } else {
        checker.check(stage)
    }
}

/// Someone who has written a later stage must not be failed for what that stage adds.
fn look_ahead(checker: &mut Checker, task: Outcome, progress: &mut Progress) -> Result<Outcome> {
    let found = checker.find_stage()?;
    match found.highest {
        Some(highest) if found.outcome.stage > task.stage => {
            progress.pass(highest);
            Ok(found.outcome)
        }
        _ => Ok(task),
    }
}

/// The extensions may be done in any order. Looks for a new one that the program passes.
fn another_extension(
    checker: &mut Checker,
    task: &Stage,
    progress: &Progress,
) -> Result<Option<Outcome>> {
    for stage in Stage::extensions().iter().rev() {
        if stage != task && !progress.has_passed(stage) {
            let outcome = check(checker, stage)?;
            if passes(&outcome) {
                return Ok(Some(outcome));
            }
        }
    }
    Ok(None)
}

fn passes(outcome: &Outcome) -> bool {
    outcome.verdict() == Verdict::Pass
}

/// Whether the program lacks something that every extension has.
fn lacks_the_basics(outcome: &Outcome) -> bool {
    use Finding::{AsksOnlyOnce, EndsEarly, NeverReads, NoPlayer, NoValidation, NoWinner};
    matches!(
        outcome.failures().first(),
        Some((
            _,
            NeverReads
                | EndsEarly { .. }
                | NoPlayer
                | NoValidation { .. }
                | AsksOnlyOnce { .. }
                | NoWinner
        ))
    )
}

/// Whether it is worth trying the program on other stages.
pub fn plays(outcome: &Outcome) -> bool {
    let mut endings = outcome.games.iter().map(|game| game.actual.ending);
    !endings.any(|ending| ending.hit_a_limit())
        && !outcome.has(|finding| matches!(finding, Finding::DoesNotCompile { .. }))
}
