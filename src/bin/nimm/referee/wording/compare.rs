//! How close a game's text is to a snapshot.

use crate::referee::Level;
use crate::text::{self, letters};
use crate::transcript::{Ending, Transcript};

/// The first line on which two games differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub step: usize,
    /// Counted from 1, in the game as a terminal shows it.
    pub line: usize,
    /// Each with its line end, and empty where the output has ended.
    pub expected: String,
    pub actual: String,
}

pub fn agree(expected: &str, actual: &str, level: Level) -> bool {
    expected == actual || level != Level::Exact && letters(expected) == letters(actual)
}

/// Whether the two agree apart from letters that an encoding has damaged.
///
/// Pasted text may have `ta?` for `taş`. A running program is forgiven only letters that nobody
/// types on purpose, as in `taÅŸ`.
fn agree_when_damaged(expected: &str, actual: &str, is_pasted: bool) -> bool {
    let is_foreign = |c: char| !c.is_ascii() && !text::TURKISH_LETTERS.contains(c);
    let may_be_damaged = !expected.is_ascii() && (is_pasted || actual.contains(is_foreign));
    let undamaged = |text: &str| letters(&text.replace(|c: char| !c.is_ascii(), ""));
    may_be_damaged && undamaged(expected) == undamaged(actual)
}

/// The best level at which the two agree, or `Rules` if their words differ.
pub fn level(expected: &Transcript, actual: &Transcript) -> Level {
    let reached = |level: &Level| difference(expected, actual, *level).is_none();
    [Level::Exact, Level::Text]
        .into_iter()
        .find(reached)
        .unwrap_or(Level::Rules)
}

/// The first difference that keeps a game from this level.
pub fn difference(expected: &Transcript, actual: &Transcript, level: Level) -> Option<Difference> {
    let is_pasted = actual.ending == Ending::Unknown;
    let agree = |expected: &str, actual: &str| {
        agree(expected, actual, level)
            || level != Level::Exact && agree_when_damaged(expected, actual, is_pasted)
    };
    let steps = expected.printed.len().max(actual.printed.len());
    let printed = |game: &Transcript, step| game.printed.get(step).cloned().unwrap_or_default();
    let step = (0..steps).find(|&step| !agree(&printed(expected, step), &printed(actual, step)))?;

    let counts = |line: &(usize, &str)| level == Level::Exact || !letters(line.1).is_empty();
    let (expected_text, actual_text) = (printed(expected, step), printed(actual, step));
    let mut wanted = expected_text
        .split_inclusive('\n')
        .enumerate()
        .filter(counts);
    let mut found = actual_text.split_inclusive('\n').enumerate().filter(counts);
    let past_the_end = (actual_text.matches('\n').count(), "");
    let (wanted, (index, found)) = loop {
        let pair = (
            wanted.next().map_or("", |(_, line)| line),
            found.next().unwrap_or(past_the_end),
        );
        if !agree(pair.0, pair.1.1) || pair.0.is_empty() {
            break pair;
        }
    };
    let before = actual.printed.iter().take(step);
    let lines_before: usize = before
        .map(|printed| printed.matches('\n').count() + 1)
        .sum();
    Some(Difference {
        step,
        line: lines_before + index + 1,
        expected: wanted.to_string(),
        actual: found.to_string(),
    })
}
