//! Many students at once: a download, the roster, each student's files, and a row for each.

mod account;
mod archive;
mod candidates;
mod directory;
mod download;
mod grader;
mod grading;
mod layout;
mod listing;
mod naming;
mod part;
mod paths;
mod quota;
mod results;
mod roster;
mod row;
pub mod sheets;
mod sources;
mod student;
mod student_result;
mod summary;
mod trial;
mod unpack;
mod work;

pub use account::{Account, Evidence, Excerpt};
pub use grader::Grader;
pub use grading::grade_folder;
pub use results::{Class, rows};
pub use roster::Roster;
pub use row::Row;
pub use student::{Enrolment, with_id};
pub use student_result::{SkipReason, Skipped};
pub use summary::Summary;
pub use work::open;
