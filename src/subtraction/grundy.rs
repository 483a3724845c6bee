//! The Grundy value of one heap, and the takes that change it to another.

use super::{Period, Takes};

impl Takes {
    /// The Grundy value of a heap: the size of the Nim heap that it plays like.
    pub fn grundy_value(&self, size: u64) -> u64 {
        match self {
            Takes::Any => size,
            Takes::UpTo { max } => size % (max + 1),
            Takes::Set(set) => set.value(size),
        }
    }

    /// How the Grundy values repeat. In Nim they never do.
    pub fn period(&self) -> Option<Period> {
        match self {
            Takes::Any => None,
            Takes::UpTo { max } => Some(Period {
                start: 0,
                length: max + 1,
            }),
            Takes::Set(set) => Some(set.period()),
        }
    }

    /// Every take that leaves a heap of this size with the Grundy value `wanted`, smallest first.
    pub(super) fn reaching(&self, size: u64, wanted: u64) -> Vec<u64> {
        if let Takes::Set(set) = self {
            let mut takes = set.takes().to_vec();
            takes.retain(|&take| take <= size && set.value(size - take) == wanted);
            return takes;
        }
        // The other two kinds may have 10¹⁸ takes: too many to try, so we calculate the right one.
        let value = self.grundy_value(size);
        if wanted < value {
            return vec![value - wanted];
        }
        match self {
            // A remainder can also rise, when the heap goes down past a multiple of `max + 1`.
            Takes::UpTo { max } if value < wanted && wanted <= *max && size > *max => {
                vec![max + 1 - (wanted - value)]
            }
            _ => Vec::new(),
        }
    }
}
