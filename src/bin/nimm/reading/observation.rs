//! What the referee is told of each reply of a program.

use super::result::{Announced, Force};
use super::tokens::Line;
use crate::text;
use crate::transcript::Ending;

/// What one reply shows. Any part of it may be unknown.
#[derive(Clone, Debug)]
pub struct Observation {
    pub piles: Vec<i64>,
    /// Every number, for a pile that is shown in other words than usual.
    pub numbers: Vec<i64>,
    /// The player at the place where the program says whose turn it is.
    pub mover: Option<i64>,
    pub named: Vec<i64>,
    /// What the computer says that it took.
    pub takes: Vec<i64>,
    /// The lines that no earlier reply of this game had. Only they can state a result.
    pub news: Vec<Line>,
    pub result: Option<(Announced, Force)>,
    pub says_game_over: bool,
    /// What the runtime reported when the program died.
    pub crash: Option<String>,
    pub next: Next,
    pub(super) last_line: String,
}

impl Observation {
    /// Whether the program takes the game to be over.
    pub fn has_ended(&self) -> bool {
        let is_read = |(announced, force)| announced != Announced::Unknown && force >= Force::Loose;
        match self.next {
            Next::Stops(_) | Next::OffersAnotherGame => true,
            Next::AsksForAMove => false,
            Next::Pauses if self.result.is_some() => true,
            _ => self.says_game_over || self.result.is_some_and(is_read),
        }
    }

    /// Its last line, for a report.
    pub fn quoted(&self) -> String {
        text::shorten(text::plain(&self.last_line).trim(), 200)
    }

    /// Whether it says outright who has won, which is more than a warning or a word of praise.
    pub fn states_a_result(&self) -> bool {
        self.result
            .is_some_and(|(_, force)| force == Force::Outright)
    }
}

/// What the program does after a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    AsksForAMove,
    OffersAnotherGame,
    Pauses,
    AsksSomethingElse,
    WaitsInSilence,
    /// It waits, and its question appears only after the answer.
    HoldsItsQuestionBack,
    Stops(Ending),
}
