//! The one rule by which a check becomes a number.

use std::fmt;

use super::{StageResult, Verdict};
use crate::course::Step;
use crate::referee::Level;

/// The score of a pass.
#[derive(Clone, Copy, Debug)]
pub struct Points(pub f64);

impl Points {
    /// This share of the points, to two decimals.
    pub fn times(self, share: f64) -> f64 {
        (self.0 * share * 100.0).round() / 100.0
    }
}

impl Default for Points {
    fn default() -> Points {
        Points(100.0)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The share of the points that a program earns, or none while its verdict is unclear.
///
/// Each stage up to the one `assigned` is an equal step, and a right game in the wrong words earns
/// half of its step. A step that tests judge earns all or nothing.
pub fn share(result: &StageResult, assigned: Option<&Step>) -> Option<f64> {
    let outcome = &result.outcome;
    let passed = result.highest.map_or(0.0, steps);
    let earned = match result.verdict() {
        Verdict::Unclear => return None,
        Verdict::Fail if outcome.level() >= Level::Rules => passed.max(steps(outcome.stage) - 0.5),
        Verdict::Pass | Verdict::Fail => passed,
    };
    let assigned = steps(assigned.unwrap_or(Step::last_stage()));
    Some(earned.min(assigned) / assigned)
}

/// A stage's number. Everything later is one step past the last stage.
fn steps(stage: &Step) -> f64 {
    let before = Step::numbered().iter().take_while(|other| *other != stage);
    before.count() as f64 + 1.0
}
