//! The integration tests. They are one program, so that it is linked once and keeps every core
//! busy to its end. `cargo test --test suite grade::` runs one module.
//!
//! Each module is a folder, because Cargo would make a program of its own from a file here.

mod common;

mod bad_input;
mod book;
mod check;
mod extensions;
mod grade;
mod handout;
mod help;
mod hex;
mod hex_opponent;
mod hex_proofs;
mod hex_solver;
mod layers;
mod learn;
mod mistakes;
mod pile;
mod referee;
mod stages;
mod steps;
mod subtraction;
mod translation;
mod twins;
