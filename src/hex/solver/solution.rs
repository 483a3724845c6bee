//! What the solver reports to its caller.

use std::fmt;

use crate::hex::{Cell, Color};

/// What perfect play leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Who wins.
    pub winner: Color,
    /// Moves that win, in reading order: none if the player to move loses or the game is over.
    pub winning_moves: Vec<Cell>,
}

/// How far one call to the solver has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The positions analysed.
    pub positions: u64,
    /// In [`solve_all`](super::Solver::solve_all), the moves known to win or to lose. Otherwise 0.
    pub moves_settled: usize,
    /// In [`solve_all`](super::Solver::solve_all), the moves to settle. Otherwise 0.
    pub moves: usize,
}

/// Why the solver has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unknown {
    /// The caller told it to stop.
    Stopped,
    /// The unfinished part of the proof needs more memory than the limit allows.
    OutOfMemory,
}

impl fmt::Display for Unknown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Unknown::Stopped => "the solver was stopped",
            Unknown::OutOfMemory => "the solver reached its memory limit",
        })
    }
}

impl std::error::Error for Unknown {}
