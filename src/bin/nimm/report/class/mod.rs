//! The reports about a whole class.

mod csv;
mod html;
mod outputs;
pub mod table;
mod wording;

pub use csv::Dialect;
pub use outputs::Outputs;
