//! From a `Transcript` to a finding: follow the game by the rules, compare it with the snapshots,
//! and name the mistake.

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
mod opening;
mod reply;
mod result;
mod ruling;
mod two_players;
mod wording;

pub use finding::Finding;
pub use follow::is_stopped;
pub use level::Level;
pub use result::{PassCriteria, ScenarioResult, judge};
