//! Which hints to show, and how many of them have been shown already.

use nimm::Lang;

use super::advice;
use super::status::Status;
use crate::referee::Finding;

pub struct Hints {
    pub shown: Vec<&'static str>,
    /// How many there are, with those that are still to come.
    pub total: usize,
}

impl Hints {
    /// The hints so far and one more, which is counted in the progress. A pass needs none.
    ///
    /// Those for the mistake come first, and then the stage's own.
    pub fn next(status: &mut Status, lang: Lang) -> Option<Hints> {
        let stage = status.outcome.stage;
        let &(_, finding) = status.outcome.failures().first()?;
        let mut hints = advice::for_mistake(&status.outcome, lang);
        let topic = if hints.is_empty() {
            stage.name.to_string()
        } else {
            format!("{}/{}", stage.name, advice::topic(finding))
        };
        // A typing slip is no reason to show the hints that solve the stage.
        if !matches!(finding, Finding::DoesNotCompile { .. } | Finding::Wording) {
            hints.extend(stage.hints(lang));
        }

        let (progress, total) = (&mut status.progress, hints.len());
        if progress.hint_topic != topic {
            (progress.hint_topic, progress.hints_shown) = (topic, 0);
        }
        progress.hints_shown = progress.hints_shown.saturating_add(1).min(total);
        hints.truncate(progress.hints_shown);
        Some(Hints {
            shown: hints,
            total,
        })
    }
}
