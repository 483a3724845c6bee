//! One mistake, as every report about one program shows it.

use std::fmt;

use nimm::{Lang, phrase};

use super::excerpt::{diff, indented};
use super::style::BOLD;
use crate::referee::{Finding, ScenarioResult};
use crate::text;

/// How many lines of a game are shown, counted back from the mistake.
const CONTEXT_LINES: usize = 14;
const MESSAGE_LINES: usize = 40;

pub struct Failure {
    /// What the mistake is, and what to try.
    pub summary: String,
    /// The game that shows it, or the compiler's message.
    pub evidence: String,
    /// The first line that differs from the expected game.
    pub difference: Option<String>,
}

impl Failure {
    pub fn new(game: &ScenarioResult, finding: &Finding, whole_game: bool, lang: Lang) -> Failure {
        let (title, why) = (finding.title(lang), text::plain(&finding.explain(lang)));
        let most = if whole_game {
            usize::MAX
        } else {
            CONTEXT_LINES
        };
        let (heading, screen) = (game.heading(lang), game.actual.screen());
        let difference = game.useful_difference();

        let evidence = if let Finding::DoesNotCompile { message } = finding {
            let lines: Vec<&str> = message.lines().take(MESSAGE_LINES).collect();
            indented(&lines.join("\n"), usize::MAX)
        } else if let (Some(expected), Some(_)) = (&game.expected, difference) {
            let legend = phrase!(lang, tr: "(- beklenen, + sizinki)", en: "(- expected, + yours)");
            let diff = diff(&expected.screen(), &screen, most);
            format!("{heading} {legend}\n{diff}")
        } else {
            format!("{heading}\n{}", indented(&screen, most))
        };
        Failure {
            summary: format!("{BOLD}{title}.{BOLD:#} {why}"),
            evidence,
            difference: difference.map(|difference| difference.describe(lang)),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n\n{}", self.summary, self.evidence)?;
        match &self.difference {
            Some(difference) => write!(f, "\n\n{difference}"),
            None => Ok(()),
        }
    }
}
