//! One learner's project and progress.

pub mod advice;
mod create;
mod hints;
mod locate;
mod progress;
mod progress_file;
mod project;
mod saves;
mod skip;
mod status;
mod step_files;

pub use create::create;
pub use hints::Hints;
pub use locate::folder_with_progress;
pub use progress::{Mark, Progress};
pub use project::{Project, saved_lang};
pub use saves::Sources;
pub use skip::Change;
pub use status::Status;
