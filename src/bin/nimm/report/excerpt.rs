//! Shows the end of a program's output, alone or as a diff.

use similar::{ChangeTag, TextDiff};

use super::style::{BAD, GOOD};
use crate::text;

const WIDEST_LINE: usize = 160;

/// The last lines of a line-by-line diff.
pub fn diff(old: &str, new: &str, most: usize) -> String {
    let (old, new) = (text::plain(old), text::plain(new));
    let diff = TextDiff::from_lines(&old, &new);
    let lines = diff.iter_all_changes().map(|change| {
        let line = text::shorten(change.value().trim_end_matches('\n'), WIDEST_LINE);
        match change.tag() {
            ChangeTag::Equal => format!("    {line}").trim_end().to_string(),
            ChangeTag::Delete => format!("  {GOOD}- {line}{GOOD:#}"),
            ChangeTag::Insert => format!("  {BAD}+ {line}{BAD:#}"),
        }
    });
    last_lines(lines.collect(), most)
}

/// The last lines of some output, set in from the margin.
pub fn indented(printed: &str, most: usize) -> String {
    let printed = text::plain(printed);
    let set_in = |line| {
        format!("    {}", text::shorten(line, WIDEST_LINE))
            .trim_end()
            .to_string()
    };
    last_lines(printed.lines().map(set_in).collect(), most)
}

/// The mark for left-out lines stands in the margin, where it cannot be taken for output.
fn last_lines(mut lines: Vec<String>, most: usize) -> String {
    if lines.len() > most {
        lines.splice(..lines.len() - most, ["  ⋮".to_string()]);
    }
    lines.join("\n")
}
