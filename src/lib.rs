//! The games of the Nimm course, and the mathematics behind them.
//!
//! In Nimm, two players take turns to remove 1 or 2 of 20 stones, and whoever takes the last one
//! loses. Here a perfect player beats a random one:
//!
//! ```
//! use nimm::game::{Game, Player, random_move};
//! use nimm::pile::{Pile, Rules, Solver};
//! use rand::{SeedableRng, rngs::StdRng};
//!
//! let mut pile = Pile::new(Rules::HANDOUT, 20);
//! let mut solver = Solver::default();
//! let mut rng = StdRng::seed_from_u64(1);
//!
//! while pile.winner().is_none() {
//!     let taken = match pile.turn() {
//!         Player::One => solver.best_move(&pile),
//!         Player::Two => random_move(&pile, &mut rng),
//!     };
//!     pile = pile.after(taken.unwrap())?;
//! }
//! assert_eq!(pile.winner(), Some(Player::One));
//! # Ok::<(), nimm::pile::Illegal>(())
//! ```
//!
//! # A tour
//!
//! Each module begins with an example. A good order to read them in:
//!
//! | Module | What it has |
//! |---|---|
//! | [`game`] | The trait [`Game`](game::Game), and players that can play any game |
//! | [`pile`] | Nimm, under the handout's rules or your own |
//! | [`subtraction`] | Games with many heaps, such as Nim, solved by arithmetic |
//! | [`hex`] | Hex: the rules, an opponent, a solver and the proofs |
//! | `console` | Questions, boards and flags, for programs in a terminal |
//!
//! The programs speak Turkish and English: see [`Lang`] and [`phrase!`].
//!
//! The rules do no input or output, read no clock and take their random generator as an
//! argument, so they run unchanged in a test, a terminal and a browser. Only `console` talks to a
//! person. It needs the default feature `cli`; without that, the library depends on `rand` alone.

#![forbid(unsafe_code)]
#![warn(missing_debug_implementations)]

#[cfg(feature = "cli")]
pub mod console;
pub mod game;
pub mod hex;
mod lang;
pub mod pile;
pub mod subtraction;

pub use lang::{Lang, fold_case};
