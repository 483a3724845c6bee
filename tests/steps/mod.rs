//! The steps in `stages/steps`: their starters, solutions, tests, hints and wrong answers.

pub mod course;
mod data;
mod failures;
mod ladder;
mod parts;
mod programs;
mod second_solutions;
mod submissions;
mod walk;
