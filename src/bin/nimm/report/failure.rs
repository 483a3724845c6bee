//! One mistake, as every report about one program shows it.

use std::fmt;

use nimm::{Lang, phrase};

use super::excerpt::{diff, indented};
use super::style::BOLD;
use crate::referee::{Finding, Origin, ScenarioResult};
use crate::text;

/// How many lines of a game are shown, counted back from the mistake.
const CONTEXT_LINES: usize = 14;
const MESSAGE_LINES: usize = 40;

pub struct Failure {
    /// What the mistake is, and what to try.
    pub summary: String,
    /// The game or the case that shows it, or the compiler's message.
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
            first_lines(message)
        } else if game.origin != Origin::Game {
            // A test that could not tell its case has nothing to show.
            let heading = heading.filter(|_| !screen.is_empty());
            heading.map_or(String::new(), |heading| heading + "\n") + &first_lines(&screen)
        } else if let (Some(expected), Some(_)) = (&game.expected, difference) {
            let legend = phrase!(lang, tr: "(- beklenen, + sizinki)", en: "(- expected, + yours)");
            let diff = diff(&expected.screen(), &screen, most);
            format!("{} {legend}\n{diff}", heading.unwrap_or_default())
        } else {
            format!(
                "{}\n{}",
                heading.unwrap_or_default(),
                indented(&screen, most)
            )
        };
        Failure {
            summary: format!("{BOLD}{title}.{BOLD:#} {why}"),
            evidence,
            difference: difference.map(|difference| difference.describe(lang)),
        }
    }
}

fn first_lines(text: &str) -> String {
    let lines: Vec<&str> = text.lines().take(MESSAGE_LINES).collect();
    indented(&lines.join("\n"), usize::MAX)
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.summary)?;
        if !self.evidence.is_empty() {
            write!(f, "\n\n{}", self.evidence)?;
        }
        match &self.difference {
            Some(difference) => write!(f, "\n\n{difference}"),
            None => Ok(()),
        }
    }
}
