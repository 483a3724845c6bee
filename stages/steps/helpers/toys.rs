//! Tiny games for the tests of code that plays any `Game`.

// Each file of tests uses only a part of this one.
#![allow(dead_code)]

use std::fmt;
use std::sync::Arc;

use my_nimm::game::Game;
use my_nimm::player::Player;

/// A game that is written out in full. `1` is a game that Player 1 has won.
/// `[1 [2 2]]` has two moves: move 0 leads to `1`, and move 1 leads to `[2 2]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Toy {
    one_moves: bool,
    one_has_won: bool,
    children: Arc<Vec<Toy>>,
}

/// The game that this text stands for. The players take turns.
pub fn toy(text: &str, mover: Player) -> Toy {
    read(&mut text.chars(), mover == Player::One).unwrap()
}

fn read(text: &mut std::str::Chars, one_moves: bool) -> Option<Toy> {
    let sign = text.find(|&sign| sign != ' ').filter(|&sign| sign != ']')?;
    let children = std::iter::from_fn(|| (sign == '[').then(|| read(text, !one_moves))?);
    Some(Toy {
        one_moves,
        one_has_won: sign == '1',
        children: Arc::new(children.collect()),
    })
}

fn player(is_one: bool) -> Player {
    if is_one { Player::One } else { Player::Two }
}

impl Game for Toy {
    type Move = usize;

    fn mover(&self) -> Player {
        player(self.one_moves)
    }

    fn legal_moves(&self) -> Vec<usize> {
        (0..self.children.len()).collect()
    }

    fn child(&self, chosen: usize) -> Toy {
        self.children[chosen].clone()
    }

    fn outcome(&self) -> Option<Player> {
        self.children.is_empty().then(|| player(self.one_has_won))
    }
}

impl fmt::Display for Toy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let children: Vec<String> = self.children.iter().map(Toy::to_string).collect();
        match self.outcome() {
            Some(winner) => write!(f, "{winner}"),
            None => write!(f, "[{}]", children.join(" ")),
        }
    }
}

/// The game and its mover, for a report.
pub fn show_toy(game: &Toy) -> String {
    format!("The toy game {game}, with Player {} to move", game.mover())
}
