//! The ways in which a step's program is started.

use nimm::pile::{self, LastStone};
use serde::Deserialize;

use super::{Requirement, Spec};

/// One way to start a program, and the game that must follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "StoredSetup")]
pub struct Setup {
    pub flags: &'static [&'static str],
    /// The answers to the questions that come before the first move.
    pub opening: &'static [&'static str],
    pub spec: Spec,
    pub opponent: Opponent,
    /// `None` if either side may start.
    pub computer_starts: Option<bool>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    #[default]
    Person,
    Random,
    Perfect,
}

/// As `step.toml` has it. What is left out is as in the handout, with no overdraw.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredSetup {
    flags: Vec<String>,
    opening: Vec<String>,
    opponent: Opponent,
    computer_starts: Option<bool>,
    requirement: Option<Requirement>,
    stones: Option<u32>,
    max_take: Option<u32>,
    last_wins: bool,
    go_again: bool,
}

impl From<StoredSetup> for Setup {
    fn from(stored: StoredSetup) -> Setup {
        let usual = Spec::handout(stored.requirement.unwrap_or(Requirement::NoOverdraw));
        let pile = pile::Rules {
            max_take: stored.max_take.unwrap_or(usual.pile.max_take),
            last_stone: if stored.last_wins {
                LastStone::Wins
            } else {
                LastStone::Loses
            },
            go_again: stored.go_again,
        };
        Setup {
            flags: keep_for_ever(stored.flags),
            opening: keep_for_ever(stored.opening),
            spec: Spec {
                stones: stored.stones.unwrap_or(usual.stones),
                pile,
                ..usual
            },
            opponent: stored.opponent,
            computer_starts: stored.computer_starts,
        }
    }
}

/// The course is read once and never dropped, so a `Setup` can be `Copy`.
fn keep_for_ever(words: Vec<String>) -> &'static [&'static str] {
    Vec::from_iter(words.into_iter().map(|word| &*word.leak())).leak()
}
