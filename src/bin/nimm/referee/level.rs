//! The levels that a program can reach.

use std::fmt;

/// How close a program comes, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    None,
    /// Any wording, but the pile, the turns, the re-asking and the winner are right.
    Rules,
    /// The snapshots, apart from spacing, case, punctuation, colour and Turkish accents.
    Text,
    /// The snapshots to the byte, line ends aside.
    Exact,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Level::None => "none",
            Level::Rules => "rules",
            Level::Text => "text",
            Level::Exact => "exact",
        })
    }
}
