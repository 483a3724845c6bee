//! The spreadsheets that an instructor gives us: the site's gradebook, their own scores, and answers.

pub mod answers;
mod canvas;
mod gradebook;
mod list;
mod moodle;
pub mod overrides;
mod sheet;

pub use gradebook::{Gradebook, Site};
