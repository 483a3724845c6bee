//! The reports about a whole class.

mod csv;
mod edits;
mod feedback;
mod html;
mod outputs;
pub mod table;
mod upload;
mod wording;

pub use csv::Dialect;
pub use outputs::Outputs;
