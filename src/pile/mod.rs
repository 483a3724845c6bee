//! Nimm: one pile of stones, under the handout's rules or your own.
//!
//! ```
//! use nimm::game::{Game, Player};
//! use nimm::pile::{Pile, Rules};
//!
//! let pile = Pile::new(Rules::HANDOUT, 3).after(2)?;
//! assert_eq!(pile.moves(), [1]);
//! assert_eq!(pile.after(1)?.winner(), Some(Player::One));
//! # Ok::<(), nimm::pile::Illegal>(())
//! ```

mod rules;
mod solver;

use std::error::Error;
use std::fmt;

use crate::game::{Game, Player};

pub use rules::{LastStone, Rules};
pub use solver::Solver;

/// A moment in a game of Nimm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pile {
    rules: Rules,
    stones: u32,
    turn: Player,
}

impl Pile {
    /// The start of a game. Player 1 moves first.
    pub fn new(rules: Rules, stones: u32) -> Pile {
        Pile {
            rules,
            stones,
            turn: Player::One,
        }
    }

    /// The rules of this game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many stones are left.
    pub fn stones(&self) -> u32 {
        self.stones
    }

    /// The most that may be taken now: never more than is left.
    pub fn most(&self) -> u32 {
        self.rules.max_take.max(1).min(self.stones)
    }
}

// ANCHOR: game
impl Game for Pile {
    type Move = u32;
    type Illegal = Illegal;

    fn turn(&self) -> Player {
        self.turn
    }

    fn moves(&self) -> Vec<u32> {
        (1..=self.most()).collect()
    }

    fn after(&self, taken: u32) -> Result<Pile, Illegal> {
        let most = self.most();
        if taken == 0 || taken > most {
            return Err(Illegal { most });
        }
        let mut next = *self;
        next.stones -= taken;
        if !self.rules.earns_another_move(next.stones) {
            next.turn = self.turn.other();
        }
        Ok(next)
    }

    fn winner(&self) -> Option<Player> {
        if self.stones > 0 {
            return None;
        }
        // Whoever took the last stone has just passed the turn on.
        match self.rules.last_stone {
            LastStone::Wins => Some(self.turn.other()),
            LastStone::Loses => Some(self.turn),
        }
    }
}
// ANCHOR_END: game

/// A move that the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal {
    /// The most that could have been taken. It is 0 once the game is over.
    pub most: u32,
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.most {
            0 => write!(f, "no stone is left to take"),
            1 => write!(f, "only 1 stone may be taken"),
            most => write!(f, "from 1 to {most} stones may be taken"),
        }
    }
}

impl Error for Illegal {}
