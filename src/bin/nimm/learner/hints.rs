//! Which hints to show, and how many of them have been shown already.

use super::advice;
use super::progress::HintCount;
use super::project::Project;
use super::status::Status;
use crate::referee::Finding;

pub struct Hints {
    pub shown: Vec<String>,
    /// How many there are, with those that are still to come.
    pub total: usize,
}

impl Project {
    /// The hints so far and one more. Only their count is recorded. A pass needs none.
    ///
    /// Those for the mistake come first, and then the step's own.
    pub fn next_hints(&mut self, status: &mut Status) -> Option<Hints> {
        let (step, lang) = (status.outcome.stage, self.lang());
        let &(_, finding) = status.outcome.failures().first()?;
        let mut hints = advice::for_mistake(&status.outcome, lang);
        let topic = if hints.is_empty() {
            step.name.to_string()
        } else {
            format!("{}/{}", step.name, advice::topic(finding))
        };
        // A game that is wrong only in its words has no use for the hints that solve the step.
        if *finding != Finding::Wording {
            hints.extend(step.hints(lang));
        }

        let recorded = self.recorded().ok().flatten();
        let earlier = &recorded.as_ref().unwrap_or(&status.progress).hints;
        let earlier = if earlier.topic == topic {
            earlier.shown
        } else {
            0
        };
        let total = hints.len();
        let shown = earlier.saturating_add(1).min(total);
        status.progress.hints = HintCount { shown, topic };
        if let Some(mut progress) = recorded {
            progress.hints = status.progress.hints.clone();
            let unsaved = self.record(&progress).err();
            self.notes.extend(unsaved.map(|error| format!("{error:#}")));
        }
        hints.truncate(shown);
        Some(Hints {
            shown: hints,
            total,
        })
    }
}
