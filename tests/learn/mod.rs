//! The learner's commands, as a learner meets them.

mod course;
mod grown;
mod help;
mod project;
mod record;
mod released;
mod skipping;
mod watching;
