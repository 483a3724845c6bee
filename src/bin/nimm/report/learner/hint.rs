//! What `nimm hint` shows.

use nimm::{Lang, phrase};

use super::heading;
use crate::check::Outcome;
use crate::learner::{Hints, advice};
use crate::referee::Finding;
use crate::report::failure::Failure;
use crate::report::style::BOLD;
use crate::text;

/// What the hints are about, and every one of them so far.
pub fn page(outcome: &Outcome, hints: Option<&Hints>, lang: Lang) -> String {
    let subject = match outcome.failures().first() {
        Some((game, finding @ (Finding::DoesNotCompile { .. } | Finding::Wording))) => {
            Failure::new(game, &finding.first_error_only(), false, lang).to_string()
        }
        Some((_, finding)) if !advice::for_mistake(outcome, lang).is_empty() => {
            text::plain(&finding.explain(lang))
        }
        _ => outcome.stage.task(lang).to_string(),
    };
    let (heading, hints) = (heading(outcome.stage, lang), list(hints, 0, lang));
    format!("{BOLD}{heading}{BOLD:#}\n{subject}\n\n{hints}\n")
}

/// Only the newest hint.
pub(super) fn latest(hints: Option<&Hints>, lang: Lang) -> String {
    list(hints, hints.map_or(0, |hints| hints.shown.len() - 1), lang)
}

fn list(hints: Option<&Hints>, left_out: usize, lang: Lang) -> String {
    let Some(Hints { shown, total }) = hints else {
        return phrase!(lang,
            tr: "Kodunuz bu adımı geçiyor; ipucuna gerek yok.",
            en: "Your code passes this step, and needs no hint.");
    };
    let numbered = (1..).zip(shown).skip(left_out).map(|(number, hint)| {
        let hint = hint.replace('\n', "\n    ");
        phrase!(lang,
            tr: "{BOLD}İpucu {number}/{total}.{BOLD:#} {hint}",
            en: "{BOLD}Hint {number} of {total}.{BOLD:#} {hint}")
    });
    let last_line = if shown.len() < *total {
        lang.pick(
            "Yetmediyse bir ipucu daha isteyin.",
            "Ask again for the next one.",
        )
    } else {
        lang.pick(
            "Bu sonuncusuydu. Bizim kodumuzu `nimm solution` gösterir.",
            "That was the last. `nimm solution` shows our code.",
        )
    };
    format!("{}\n{last_line}", Vec::from_iter(numbered).join("\n\n"))
}
