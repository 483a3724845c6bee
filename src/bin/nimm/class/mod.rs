//! Many students at once: a download, its roster, each student's files, and a row for each.

pub mod answers;
mod archive;
mod candidates;
mod download;
mod grader;
mod grading;
mod layout;
mod naming;
mod part;
mod paths;
mod quota;
mod results;
mod roster;
mod row;
mod student_result;
mod unpack;

pub use grader::Grader;
pub use grading::grade_folder;
pub use results::Class;
pub use roster::{Person, Roster};
pub use row::{Evidence, Excerpt, Row};
pub use student_result::{SkipReason, Skipped};
