//! Takes one submission through a step's games or tests: submission, transcripts, outcome, score.

mod attempt;
mod checker;
mod find_stage;
pub mod ladder;
mod live;
mod outcome;
mod partial_credit;
mod pasted;
pub mod recorder;
mod scenarios;
pub mod score;
mod settings;
mod source;
mod subject;
mod test_step;

pub use checker::Checker;
pub use outcome::{Outcome, StageResult, Verdict};
pub use settings::Settings;
