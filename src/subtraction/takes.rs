//! How many objects a move may take.

use super::{BadTakes, TakeSet};

/// The numbers of objects that a move may take.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Takes {
    /// Any number from 1 up. This is Nim.
    Any,
    /// From 1 to a limit. Made by [`Takes::up_to`].
    #[non_exhaustive]
    UpTo {
        /// The largest take.
        max: u64,
    },
    /// A list with gaps in it, such as 1, 3, 4. Made by [`Takes::from_list`].
    Set(TakeSet),
}

impl Takes {
    /// The takes from 1 to `max`.
    pub fn up_to(max: u64) -> Result<Takes, BadTakes> {
        match max {
            0 => Err(BadTakes::Zero),
            // No heap is larger, so this is the same as `Any`. It also keeps `max + 1` from
            // overflowing.
            u64::MAX => Ok(Takes::Any),
            _ => Ok(Takes::UpTo { max }),
        }
    }

    /// The takes in a list. Their order does not matter, and nor do repeats.
    pub fn from_list(list: &[u64]) -> Result<Takes, BadTakes> {
        let mut takes = list.to_vec();
        takes.sort_unstable();
        takes.dedup();
        match takes[..] {
            [] => Err(BadTakes::Empty),
            [0, ..] => Err(BadTakes::Zero),
            [.., max] if max == takes.len() as u64 => Takes::up_to(max),
            _ => TakeSet::new(&takes).map(Takes::Set),
        }
    }

    /// Whether a move may take this many from a heap that is large enough.
    pub fn allows(&self, take: u64) -> bool {
        match self {
            Takes::Any => take >= 1,
            Takes::UpTo { max } => (1..=*max).contains(&take),
            Takes::Set(set) => set.takes().contains(&take),
        }
    }

    /// The smallest take. A heap that holds less has no move.
    pub fn smallest(&self) -> u64 {
        self.at(0)
    }

    /// The largest take, if there is one.
    pub fn largest(&self) -> Option<u64> {
        match self {
            Takes::Any => None,
            Takes::UpTo { max } => Some(*max),
            Takes::Set(set) => set.takes().last().copied(),
        }
    }

    /// How many different takes fit a heap of this size.
    pub(super) fn count_for(&self, size: u64) -> u64 {
        match self {
            Takes::Any => size,
            Takes::UpTo { max } => size.min(*max),
            Takes::Set(set) => set.takes().partition_point(|&take| take <= size) as u64,
        }
    }

    /// One of the takes: the smallest is at index 0.
    pub(super) fn at(&self, index: u64) -> u64 {
        match self {
            Takes::Any | Takes::UpTo { .. } => index + 1,
            Takes::Set(set) => set.takes()[index as usize],
        }
    }
}
