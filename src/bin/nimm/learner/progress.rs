//! How far one learner has come.

use std::collections::BTreeMap;

use crate::course::{Kind, Step, steps};

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// The step that is being worked on.
    pub task: &'static Step,
    /// By the step's name.
    pub marks: BTreeMap<&'static str, Mark>,
    pub hints: HintCount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Passed,
    Skipped,
}

/// What the last hints were about, and how many of them have been shown.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct HintCount {
    pub shown: usize,
    pub topic: String,
}

impl Default for Progress {
    fn default() -> Progress {
        Progress {
            task: &steps()[0],
            marks: BTreeMap::new(),
            hints: HintCount::default(),
        }
    }
}

impl Progress {
    pub fn mark(&self, step: &Step) -> Option<Mark> {
        self.marks.get(step.name).copied()
    }

    /// Every game holds the stages before it, so those that have no mark yet get the same one.
    pub fn set_mark(&mut self, step: &Step, mark: Mark) {
        self.marks.insert(step.name, mark);
        if step.kind() == Kind::Program {
            for stage in Step::numbered().iter().filter(|stage| *stage < step) {
                self.marks.entry(stage.name).or_insert(mark);
            }
        }
    }
}
