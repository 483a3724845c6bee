//! What `nimm hint` shows.

use nimm::{Lang, phrase};

use super::heading;
use crate::check::Outcome;
use crate::learner::{Hints, advice};
use crate::referee::Finding;
use crate::report::failure::Failure;
use crate::report::style::BOLD;
use crate::text;

/// What the hints are about: the mistake, or else the task.
pub fn subject(outcome: &Outcome, lang: Lang) -> String {
    let subject = match outcome.failures().first() {
        Some((game, finding @ (Finding::DoesNotCompile { .. } | Finding::Wording))) => {
            Failure::new(game, &finding.first_error_only(), false, lang).to_string()
        }
        Some((_, finding)) if !advice::for_mistake(outcome, lang).is_empty() => {
            text::plain(&finding.explain(lang))
        }
        _ => outcome.stage.task(lang).to_string(),
    };
    let heading = heading(outcome.stage, lang);
    format!("{BOLD}{heading}{BOLD:#}\n{subject}")
}

pub fn list(hints: Option<&Hints>, lang: Lang) -> String {
    let Some(Hints { shown, total }) = hints else {
        return phrase!(lang,
            tr: "Programınız bu aşamayı geçiyor; ipucuna gerek yok.\n",
            en: "Your program passes this stage, and needs no hint.\n");
    };
    let mut page = String::new();
    for (step, hint) in (1..).zip(shown) {
        let hint = hint.replace('\n', "\n    ");
        page += &phrase!(lang,
            tr: "{BOLD}İpucu {step}/{total}.{BOLD:#} {hint}\n\n",
            en: "{BOLD}Hint {step} of {total}.{BOLD:#} {hint}\n\n");
    }
    page += if shown.len() < *total {
        lang.pick(
            "Yetmediyse bir ipucu daha isteyin.\n",
            "Ask again for the next one.\n",
        )
    } else {
        lang.pick(
            "Bu sonuncusuydu. Bizim programımızı `nimm solution` gösterir.\n",
            "That was the last. `nimm solution` shows our program.\n",
        )
    };
    page
}
