//! `nimm grade` and `nimm gradescope`, as an instructor meets them.

mod answers;
mod downloads;
mod extensions;
mod gradescope;
mod layouts;
mod reports;
mod running;
mod zips;
