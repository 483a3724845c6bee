//! The ways in which a step's program is started.

use nimm::pile::LastStone;
use serde::{Deserialize, Serialize};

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
    /// The rules that the step itself is about, which no instructor changes.
    own: HouseRules,
}

/// The rules that an instructor or a step may change. What is left out is as in the handout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub stones: Option<u32>,
    pub max_take: Option<u32>,
    pub last_wins: Option<bool>,
}

impl HouseRules {
    pub const STONES: (u32, u32) = (3, 1000);
    pub const MAX_TAKE: (u32, u32) = (2, 20);
    pub const HANDOUT: HouseRules = HouseRules {
        stones: Some(20),
        max_take: Some(2),
        last_wins: Some(false),
    };

    /// These rules, and the others where these say nothing.
    pub fn or(self, others: HouseRules) -> HouseRules {
        HouseRules {
            stones: self.stones.or(others.stones),
            max_take: self.max_take.or(others.max_take),
            last_wins: self.last_wins.or(others.last_wins),
        }
    }

    pub fn agrees_with(self, others: HouseRules) -> bool {
        self.or(others) == others.or(self)
    }

    pub fn is_within_limits(self) -> bool {
        let fits =
            |value: Option<u32>, (least, most)| value.is_none_or(|it| (least..=most).contains(&it));
        fits(self.stones, Self::STONES) && fits(self.max_take, Self::MAX_TAKE)
    }

    /// As the command line has them.
    pub fn flags(self) -> Vec<String> {
        let stones = self.stones.map(|it| format!("--stones={it}"));
        let max_take = self.max_take.map(|it| format!("--max-take={it}"));
        let last = self
            .last_wins
            .map(|wins| format!("--last={}", if wins { "wins" } else { "loses" }));
        [stones, max_take, last].into_iter().flatten().collect()
    }
}

impl Setup {
    /// What is typed before the first move. The instructor's `answers` come first. Where the stage
    /// itself opens with a choice, the last of them stand for its answers, in the order of `all` its setups.
    pub fn opening_with(&self, answers: &[String], all: &[Setup]) -> Vec<String> {
        let choice = all.iter().position(|setup| setup.opening == self.opening);
        match (answers.len().checked_sub(all.len()), choice) {
            (Some(common), Some(choice)) if !self.opening.is_empty() => {
                [&answers[..common], &answers[common + choice..][..1]].concat()
            }
            _ => answers
                .iter()
                .cloned()
                .chain(self.opening.iter().map(|it| it.to_string()))
                .collect(),
        }
    }

    pub fn under(mut self, rules: HouseRules) -> Setup {
        let rules = self.own.or(rules);
        self.spec.stones = rules.stones.unwrap_or(self.spec.stones);
        self.spec.pile.max_take = rules.max_take.unwrap_or(self.spec.pile.max_take);
        if rules.last_wins == Some(true) {
            self.spec.pile.last_stone = LastStone::Wins;
        }
        self
    }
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
    last_wins: Option<bool>,
    go_again: bool,
}

impl From<StoredSetup> for Setup {
    fn from(stored: StoredSetup) -> Setup {
        let mut spec = Spec::handout(stored.requirement.unwrap_or(Requirement::NoOverdraw));
        spec.pile.go_again = stored.go_again;
        let setup = Setup {
            flags: keep_for_ever(stored.flags),
            opening: keep_for_ever(stored.opening),
            spec,
            opponent: stored.opponent,
            computer_starts: stored.computer_starts,
            own: HouseRules {
                stones: stored.stones,
                max_take: stored.max_take,
                last_wins: stored.last_wins,
            },
        };
        setup.under(HouseRules::default())
    }
}

/// The course is read once and never dropped, so a `Setup` can be `Copy`.
fn keep_for_ever(words: Vec<String>) -> &'static [&'static str] {
    Vec::from_iter(words.into_iter().map(|word| &*word.leak())).leak()
}
