//! What a stage requires, and a model that follows a game by those rules.

use nimm::game::Player;
use nimm::pile::{self, LastStone};
use serde::Deserialize;

/// What a program must get right. Each requirement includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Requirement {
    Pile,
    Turns,
    Validation,
    Winner,
    /// Taking more than is left must be refused.
    NoOverdraw,
}

/// The game that a program must play, and how much of it must be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    pub stones: u32,
    pub pile: pile::Rules,
    pub requirement: Requirement,
}

/// What the rules say of a typed line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Legal(i64),
    /// The handout leaves it open: a program may take this many, or ask again.
    Open(i64),
    Illegal,
}

/// The pile and the turn. Unlike the library's `Pile`, it can follow the first stages, in which
/// 17 may be taken from 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Model {
    pub stones: i64,
    pub mover: Player,
}

impl Spec {
    pub const fn handout(requirement: Requirement) -> Spec {
        Spec {
            stones: 20,
            pile: pile::Rules::HANDOUT,
            requirement,
        }
    }

    pub fn max_take(self) -> i64 {
        self.pile.max_take.into()
    }

    pub fn start(self) -> Model {
        Model {
            stones: self.stones.into(),
            mover: Player::One,
        }
    }

    pub fn classify(self, model: Model, typed: &str) -> Move {
        let Ok(taken) = typed.trim().parse::<i32>().map(i64::from) else {
            return Move::Illegal;
        };
        let in_range = (1..=self.max_take()).contains(&taken);
        if in_range && taken <= model.stones {
            Move::Legal(taken)
        } else if self.requirement < Requirement::Validation
            || in_range && self.requirement < Requirement::NoOverdraw
        {
            Move::Open(taken)
        } else {
            Move::Illegal
        }
    }

    pub fn after(self, model: Model, taken: i64) -> Model {
        let stones = model.stones - taken;
        let again = u32::try_from(stones).is_ok_and(|left| self.pile.earns_another_move(left));
        let mover = if again {
            model.mover
        } else {
            model.mover.other()
        };
        Model { stones, mover }
    }

    /// The winner of a game in which `taker` takes the last stone.
    pub fn winner(self, taker: Player) -> Player {
        match self.pile.last_stone {
            LastStone::Wins => taker,
            LastStone::Loses => taker.other(),
        }
    }

    /// The model at the start and after each typed line, in a program that takes open moves.
    pub fn follow(self, typed: &[String]) -> Vec<Model> {
        let mut model = self.start();
        let mut models = vec![model];
        for line in typed {
            if model.is_over() {
                break;
            }
            if let Move::Legal(taken) | Move::Open(taken) = self.classify(model, line) {
                model = self.after(model, taken);
            }
            models.push(model);
        }
        models
    }
}

impl Model {
    pub fn is_over(self) -> bool {
        self.stones <= 0
    }
}
