//! Compares a game's text with its snapshots.

mod compare;
mod expected;
mod leniency;

use super::Level;
use crate::course::{Scenario, ScenarioRun};
use crate::transcript::Transcript;

pub use compare::{Difference, difference, level};
pub use expected::in_each_wording;

/// The snapshot that is closest to the game, changed to match it wherever a difference is allowed.
///
/// `actual` is the game up to its ruling. Of two snapshots that are as close, the last is chosen.
pub fn closest(
    run: &ScenarioRun,
    actual: &Transcript,
    snapshots: &[Transcript],
) -> Option<Transcript> {
    let Scenario { setup, .. } = run.scenario;
    let models = setup
        .spec
        .follow(actual.typed.get(run.opening..).unwrap_or_default());
    let is_overdrawn = models.last().is_some_and(|model| model.stones < 0);
    let allowed = snapshots
        .iter()
        .map(|it| leniency::with_open_choices(it, snapshots, actual, is_overdrawn));
    let likeness =
        |expected: &Transcript| level(&expected.up_to(0), &actual.up_to(0)).min(Level::Text);
    allowed.max_by_key(|expected| (level(expected, actual), likeness(expected)))
}
