//! `nimm new`, `watch`, `hint` and `solution`, as a learner meets them.

mod course;
mod grown;
mod help;
mod project;
mod record;
mod watching;
