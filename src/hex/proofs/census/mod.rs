//! Counts the winners of all the full boards of a size, without visiting them one by one.
//!
//! ```
//! use nimm::hex::proofs::census::Census;
//!
//! let census = Census::of(3, 3).unwrap();
//! assert_eq!(census.red.to_string(), "256");
//! assert_eq!(census.neither.to_string(), "0");
//! ```

mod count;
mod frontier;

use std::collections::HashMap;

use crate::hex::{Color, MAX_SIZE};
pub use count::Count;
use frontier::Frontier;
pub use frontier::MAX_SHORT_SIDE;

/// How many of the ways to fill a board with red and blue stones have which winners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// Only Red has a chain.
    pub red: Count,
    /// Only Blue has a chain.
    pub blue: Count,
    /// Nobody has a chain.
    pub neither: Count,
    /// Both have a chain.
    pub both: Count,
    /// The most frontiers that the sweep kept after any one cell.
    pub most_frontiers: usize,
}

impl Census {
    /// Counts every full board. `None` unless both sides are from 1 to [`MAX_SIZE`], and the
    /// shorter is at most [`MAX_SHORT_SIDE`].
    pub fn of(columns: usize, rows: usize) -> Option<Census> {
        let (short, long) = (columns.min(rows), columns.max(rows));
        if !(1..=MAX_SHORT_SIDE).contains(&short) || long > MAX_SIZE {
            return None;
        }
        let mut census = sweep(short, long);
        if columns > rows {
            // We swept the mirror image, for its shorter frontier. A mirror exchanges the colours.
            std::mem::swap(&mut census.red, &mut census.blue);
        }
        Some(census)
    }
}

fn sweep(columns: usize, rows: usize) -> Census {
    let mut census = Census::default();

    // For each frontier: how many ways to fill the cells so far lead to it.
    let mut ways = HashMap::from([(Frontier::START, Count::ONE)]);
    for column in (0..rows).flat_map(|_| 0..columns) {
        let mut next: HashMap<Frontier, Count> = HashMap::with_capacity(ways.len());
        for (frontier, count) in ways {
            for color in [Color::Red, Color::Blue] {
                let after = frontier.after(color, column, columns);
                *next.entry(after).or_default() += count;
            }
        }
        ways = next;
        census.most_frontiers = census.most_frontiers.max(ways.len());
    }

    for (frontier, count) in ways {
        match frontier.winners(columns) {
            (true, false) => census.red += count,
            (false, true) => census.blue += count,
            (false, false) => census.neither += count,
            (true, true) => census.both += count,
        }
    }
    census
}
