//! From a `Transcript` to a finding: follow the game by the rules, compare it with the snapshots,
//! and name the mistake. `test_run` does the same for what a step's tests printed,
//! and `loss` for a player's answers on the ladder.

mod code_finding;
mod compare;
pub mod computer;
mod crash;
mod describe;
mod diagnose;
mod explain;
mod finding;
mod follow;
mod leniency;
mod level;
pub mod loss;
mod opening;
mod reply;
mod result;
mod ruling;
mod test_run;
mod two_players;
mod wording;

pub use code_finding::CodeFinding;
pub use finding::Finding;
pub use follow::is_stopped;
pub use level::Level;
pub use loss::Loss;
pub use result::{Origin, PassCriteria, ScenarioResult, judge};
pub use test_run::TestRun;
