//! Takes with gaps: their Grundy values, worked out until they are proved to repeat.

use std::sync::Arc;

use super::BadTakes;

/// Where the Grundy values start to repeat, and how often they do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Period {
    /// The first heap size that belongs to the repeating part.
    pub start: u64,
    /// The shortest distance at which the values repeat.
    pub length: u64,
}

/// A list of takes, together with the Grundy value of every heap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TakeSet {
    // Every position of a game holds the set, so its clones share these two lists.
    takes: Arc<[u64]>,
    /// The values up to the end of the first period.
    values: Arc<[u8]>,
    period: Period,
}

impl TakeSet {
    /// The most takes that a set may have.
    pub const MAX_TAKES: usize = 100;
    /// The most Grundy values that are worked out in search of the period. A set fits if the
    /// period's start, its length and the largest take add up to no more than this.
    pub const MAX_VALUES: usize = 1_000_000;

    /// `takes` must be in rising order, and neither be empty nor hold 0.
    pub(super) fn new(takes: &[u64]) -> Result<TakeSet, BadTakes> {
        if takes.len() > Self::MAX_TAKES {
            return Err(BadTakes::TooMany);
        }
        if takes.iter().any(|&take| take >= Self::MAX_VALUES as u64) {
            return Err(BadTakes::PeriodTooLong);
        }
        let steps: Vec<usize> = takes.iter().map(|&take| take as usize).collect();
        let window = steps[steps.len() - 1];

        let mut values = Vec::new();
        while values.len() < Self::MAX_VALUES {
            // Double the count each time, so that all the rounds together cost only twice the last.
            let count = (2 * values.len().max(window)).min(Self::MAX_VALUES);
            extend(&mut values, &steps, count);
            if let Some(period) = proved_period(&values, window) {
                values.truncate((period.start + period.length) as usize);
                return Ok(TakeSet {
                    takes: takes.into(),
                    values: values.into(),
                    period,
                });
            }
        }
        Err(BadTakes::PeriodTooLong)
    }

    /// The takes, smallest first.
    pub fn takes(&self) -> &[u64] {
        &self.takes
    }

    pub(super) fn period(&self) -> Period {
        self.period
    }

    /// The Grundy value of any heap: whole periods are dropped from its size.
    pub(super) fn value(&self, size: u64) -> u64 {
        let Period { start, length } = self.period;
        let alike = if size < start {
            size
        } else {
            start + (size - start) % length
        };
        u64::from(self.values[alike as usize])
    }
}

/// Works out more Grundy values, until there are `count` of them.
fn extend(values: &mut Vec<u8>, takes: &[usize], count: usize) {
    for size in values.len()..count {
        // With n takes, at least one of the values 0 to n is out of reach.
        let mut reached = [false; TakeSet::MAX_TAKES + 1];
        for &take in takes {
            if take <= size {
                reached[values[size - take] as usize] = true;
            }
        }
        let mut mex = 0;
        while reached[mex as usize] {
            mex += 1;
        }
        values.push(mex);
    }
}

/// The period, if the last `window` values have appeared in the same order before.
fn proved_period(values: &[u8], window: usize) -> Option<Period> {
    // Bytes below 128 are valid text, so we can use the fast search of `str`.
    let text = str::from_utf8(values).expect("no value is above MAX_TAKES");
    let last = text.len() - window;
    let earlier = text[..text.len() - 1].rfind(&text[last..])?;

    let length = last - earlier;
    let mut start = earlier;
    while start > 0 && values[start - 1] == values[start - 1 + length] {
        start -= 1;
    }
    Some(Period {
        start: start as u64,
        length: length as u64,
    })
}
