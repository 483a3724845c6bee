//! Fits a page into a terminal, so that its top, the task, never scrolls away.

use textwrap::core::display_width;

use super::COLUMNS;
use crate::text;

/// The height of a new terminal window.
const ROWS: usize = 24;
/// Fewer rows than this would show nothing of use.
const LEAST_MIDDLE: usize = 3;

/// The part of a page that may be cut short.
pub enum Middle {
    /// Such as a compiler's message, whose start matters most, and where to find the rest of it.
    FromTheTop(String, &'static str),
    /// A heading, and a game whose end matters most.
    FromTheEnd(String),
}

/// The three parts with empty lines between them, and as much of the middle as there is room for.
pub fn fit(top: &str, middle: Option<Middle>, bottom: &str) -> String {
    let (top, bottom) = (text::wrap(top, COLUMNS), text::wrap(bottom, COLUMNS));
    let size = console::Term::stdout().size_checked();
    let height = size.map_or(ROWS, |(rows, _)| rows.into());
    // The two empty lines, and the line of the cursor.
    let room = height.saturating_sub(rows(&top) + rows(&bottom) + 3);
    match middle.filter(|_| room >= LEAST_MIDDLE) {
        Some(middle) => format!("{top}\n\n{}\n\n{bottom}\n", middle.cut_to(room)),
        None => format!("{top}\n\n{bottom}\n"),
    }
}

fn rows(text: &str) -> usize {
    let of_line = |line| display_width(line).div_ceil(COLUMNS).max(1);
    text.lines().map(of_line).sum()
}

impl Middle {
    fn cut_to(&self, room: usize) -> String {
        let (whole, gap) = match self {
            Middle::FromTheTop(whole, rest) => (whole, format!("  ⋮ {rest}")),
            Middle::FromTheEnd(whole) => (whole, "  ⋮".into()),
        };
        let whole = text::wrap(whole, COLUMNS);
        let lines: Vec<&str> = whole.lines().collect();
        let heading = lines
            .iter()
            .take_while(|line| !line.starts_with(' '))
            .count();
        let with = |count: usize| {
            let (start, end) = match self {
                Middle::FromTheTop(..) => (count, 0),
                Middle::FromTheEnd(_) => (heading.min(count), count.saturating_sub(heading)),
            };
            let parts = [
                &lines[..start],
                &[gap.trim_end()],
                &lines[lines.len() - end..],
            ];
            parts.concat().join("\n")
        };
        let shorter = (0..lines.len()).rev().map(with);
        let mut choices = [whole.clone()].into_iter().chain(shorter);
        choices.find(|text| rows(text) <= room).unwrap_or_default()
    }
}
