//! The referee. It has four parts, and none changes another's result:
//!
//! 1. `generate` makes the games from the rules.
//! 2. The layer `reading` turns what a program printed in them into observations.
//! 3. `follow` holds the observations to a model of the game.
//! 4. `diagnose` tries faulty models, and makes the ruling.
//!
//! `wording` then compares a right game with its snapshots. `test_run` judges what a step's tests
//! printed, and `loss` a player's answers on the ladder.

mod advice;
mod code_finding;
mod describe;
mod diagnose;
mod fault;
mod finding;
mod follow;
pub mod generate;
mod level;
pub mod loss;
mod pasted;
mod result;
mod test_run;
pub mod wording;

pub use code_finding::CodeFinding;
pub use diagnose::Referee;
pub use finding::Finding;
pub use follow::Follower;
pub use level::Level;
pub use loss::Loss;
pub use result::{Origin, PassCriteria, ScenarioResult, judge};
pub use test_run::TestRun;
