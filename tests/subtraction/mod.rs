//! The subtraction game: its formulas, its players and its program.

mod flags;
mod formulas;
mod periods;
mod players;
mod snapshots;
mod truth;

use assert_cmd::assert::Assert;
use nimm::subtraction::Takes;

use crate::common;

/// The size of heap that the game is meant to handle with ease.
const HUGE: u64 = 1_000_000_000_000_000_000;

/// Runs the program with these flags, which have spaces between them, and this input.
fn run(flags: &str, typed: impl Into<Vec<u8>>) -> Assert {
    common::run(&format!("subtraction {flags}"), typed)
}

fn takes(list: &[u64]) -> Takes {
    Takes::from_list(list).unwrap()
}

/// Every set of takes from 1 to 8: each bit of a byte says whether one take is in the set.
fn small_sets() -> impl Iterator<Item = Vec<u64>> {
    (1..=u8::MAX).map(|bits| (1..=8).filter(|take| bits >> (take - 1) & 1 == 1).collect())
}
