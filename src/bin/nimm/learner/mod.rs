//! One learner's project and progress.

pub mod advice;
mod create;
mod hints;
mod progress;
mod progress_file;
mod project;
mod saves;
mod status;

pub use create::create;
pub use hints::Hints;
pub use progress::Progress;
pub use project::{MAIN, Project, folder_with_progress};
pub use saves::Sources;
pub use status::{Scope, Status, plays};
