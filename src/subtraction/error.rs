//! The error for a list of takes that cannot be used.

use std::{error, fmt};

/// Why some takes are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadTakes {
    /// The list is empty.
    Empty,
    /// A move that takes nothing would let the game go on for ever.
    Zero,
    /// The list has gaps, and more than [`MAX_TAKES`](super::TakeSet::MAX_TAKES) takes.
    TooMany,
    /// No period is found within [`MAX_VALUES`](super::TakeSet::MAX_VALUES) Grundy values.
    PeriodTooLong,
}

impl fmt::Display for BadTakes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            BadTakes::Empty => "there is no take",
            BadTakes::Zero => "a move must take at least one object",
            BadTakes::TooMany => "there are too many takes",
            BadTakes::PeriodTooLong => "no period of the Grundy values is proved within the limit",
        })
    }
}

impl error::Error for BadTakes {}
