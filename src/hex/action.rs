//! A move of a recorded game, and its name in SGF and GTP.

use std::fmt;
use std::str::FromStr;

use super::{Cell, NotACell};

/// Anything that a player can do in a recorded game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Put a stone on this cell.
    Place(Cell),
    /// Exchange colours with the opponent. The first stone stays as it is.
    SwapSides,
    /// Keep the colours, and replace the first stone by its mirror image in one's own.
    SwapPieces,
    /// Leave the turn to the opponent.
    Pass,
    /// Give up.
    Resign,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Action::Place(cell) => cell.fmt(f),
            Action::SwapSides => f.pad("swap-sides"),
            Action::SwapPieces => f.pad("swap-pieces"),
            Action::Pass => f.pad("pass"),
            Action::Resign => f.pad("resign"),
        }
    }
}

impl FromStr for Action {
    type Err = NotACell;

    fn from_str(text: &str) -> Result<Action, NotACell> {
        match text.trim().to_ascii_lowercase().as_str() {
            "swap-sides" => Ok(Action::SwapSides),
            // `Record::play` tells from the next move whether sides were meant.
            "swap-pieces" | "swap" => Ok(Action::SwapPieces),
            "pass" => Ok(Action::Pass),
            "resign" | "forfeit" => Ok(Action::Resign),
            cell => cell.parse().map(Action::Place),
        }
    }
}
