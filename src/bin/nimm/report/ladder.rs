//! What is shown of the ladder: its games as they are played, and how far the program got.

use std::io::{self, Write};

use nimm::Lang;

use super::excerpt::indented;
use crate::check::ladder::{Climb, Match};
use crate::text;

/// A line for each level, which grows by a mark for each game. It needs no escape code.
pub fn show_progress(current: &Match) {
    let mut mark = match current.results.last() {
        None => format!("{:<8}", current.level),
        Some(true) => " ✓".to_string(),
        Some(false) => " ✗".to_string(),
    };
    if current.is_over() {
        mark.push('\n');
    }
    let _ = write!(io::stderr(), "{mark}");
}

/// A game that a program lost although it passed, and why. A failure shows its game by itself.
pub fn lost_game(climb: &Climb, lang: Lang) -> Option<String> {
    let lost = climb.strongest().and(climb.lost.as_ref())?;
    let why = text::plain(&lost.reason.explain(lang));
    let game = indented(&lost.describe(lang), usize::MAX);
    Some(format!("{why}\n\n{game}").trim_end().to_string())
}
