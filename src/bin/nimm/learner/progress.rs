//! How far one program has come.

use crate::course::{STAGES, Stage};

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// The stage that is being worked on.
    pub stage: &'static Stage,
    pub passed: Vec<&'static Stage>,
    /// What the last hints were about, and how many of them have been shown.
    pub hint_topic: String,
    pub hints_shown: usize,
}

impl Default for Progress {
    fn default() -> Progress {
        Progress {
            stage: &STAGES[0],
            passed: Vec::new(),
            hint_topic: String::new(),
            hints_shown: 0,
        }
    }
}

impl Progress {
    pub fn has_passed(&self, stage: &Stage) -> bool {
        self.passed.contains(&stage)
    }

    /// The four stages build on each other, so a pass counts for those before it too. An extension
    /// says nothing about the other extensions.
    pub fn pass(&mut self, stage: &Stage) {
        let is_passed = |other: &&Stage| {
            self.has_passed(other) || *other == stage || *other < stage && !other.is_extension()
        };
        self.passed = STAGES.iter().filter(is_passed).collect();
    }

    /// The first stage after this one that has not been passed, or else one that was skipped.
    pub fn still_to_do(&self) -> Option<&'static Stage> {
        let mut to_do = STAGES.iter().filter(|stage| !self.has_passed(stage));
        let later = to_do.clone().find(|stage| *stage > self.stage);
        later.or(to_do.next())
    }
}
