//! What the tests of every step share.

// Each file of tests uses only a part of this one.
#![allow(dead_code)]

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Fails the test, and shows the case, unless your code gives what is expected.
#[track_caller]
pub fn check<T: PartialEq + Debug>(case: &str, expected: T, code: impl FnOnce() -> T) {
    let yours = match catch_unwind(AssertUnwindSafe(code)) {
        Ok(yours) if yours == expected => return,
        Ok(yours) => format!("{yours:?}"),
        Err(_) => String::from("(a panic)"),
    };
    panic!("{case}\nexpected: {expected:?}\nyours:    {yours}");
}

/// A pile, as the game shows it, and then its stones.
pub fn draw(stones: i64) -> String {
    let row = " o".repeat(stones.max(0) as usize);
    format!("There are {stones} stones left {row}")
}
