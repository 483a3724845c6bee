//! The games of the Nimm course, and the mathematics behind them.
//!
//! The rules do no input or output, read no clock and take their random generator as an
//! argument, so they run unchanged in a test, a terminal and a browser. Only the `console`
//! module, which needs the default feature `cli`, talks to a person.

#[cfg(feature = "cli")]
pub mod console;
pub mod game;
pub mod hex;
mod lang;
pub mod pile;
pub mod subtraction;

pub use lang::{Lang, fold_case};
