//! Zermelo's theorem as a program: label a whole game tree, then never move to a lost position.
//!
//! ```
//! use nimm::hex::Position;
//! use nimm::hex::proofs::determinacy::{Tree, against_every_reply};
//!
//! let start = Position::start(2).unwrap();
//! let tree = Tree::of(&start).unwrap();
//! let games = against_every_reply(&start, &|position| tree.safe_move(position));
//! assert_eq!((games.red, games.blue), (3, 0));
//! ```

use std::collections::HashMap;

use crate::game::Game;
use crate::hex::{Cell, Color, Position};

/// The largest board whose whole tree is labelled. The next has millions of positions.
pub const MAX_TREE_SIZE: usize = 3;

/// Every position that a game can reach, each labelled *safe* or *lost* for Red.
///
/// A position is lost if Blue has a winning strategy from it, and safe otherwise.
#[derive(Clone, Debug)]
pub struct Tree {
    is_safe: HashMap<Position, bool>,
}

/// How the games ended when a strategy met every reply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The games that Red won.
    pub red: u64,
    /// The games that Blue won.
    pub blue: u64,
}

impl Tree {
    /// Labels all that can follow `start`, or `None` on a board above [`MAX_TREE_SIZE`].
    pub fn of(start: &Position) -> Option<Tree> {
        (start.board().size() <= MAX_TREE_SIZE).then(|| {
            let is_safe = HashMap::new();
            let mut tree = Tree { is_safe };
            tree.label(start);
            tree
        })
    }

    // ANCHOR: label
    fn label(&mut self, position: &Position) -> bool {
        if let Some(&known) = self.is_safe.get(position) {
            return known;
        }
        let next: Vec<bool> = children(position).map(|(_, p)| self.label(&p)).collect();
        let is_safe = if next.is_empty() {
            // Safe means only that Blue has not won. A draw would be safe too.
            position.board().chain(Color::Blue).is_none()
        } else if position.to_move() == Color::Red {
            next.contains(&true)
        } else {
            !next.contains(&false)
        };
        self.is_safe.insert(position.clone(), is_safe);
        is_safe
    }

    /// Red's strategy: the first move that leads to a safe position, if there is one.
    pub fn safe_move(&self, position: &Position) -> Option<Cell> {
        let (cell, _) = children(position).find(|(_, next)| self.is_safe(next) == Some(true))?;
        Some(cell)
    }
    // ANCHOR_END: label

    /// The label of a position, or `None` if it is not in the tree.
    pub fn is_safe(&self, position: &Position) -> Option<bool> {
        self.is_safe.get(position).copied()
    }

    /// Every position with whether it is safe, in no particular order.
    pub fn labels(&self) -> impl Iterator<Item = (&Position, bool)> {
        self.is_safe
            .iter()
            .map(|(position, &safe)| (position, safe))
    }
}

/// Plays Red's `strategy` against every sequence of replies. Red loses by making no legal move.
pub fn against_every_reply(
    position: &Position,
    strategy: &impl Fn(&Position) -> Option<Cell>,
) -> Tally {
    let mut tally = Tally::default();
    match (position.board().winner(), position.to_move()) {
        (Some(Color::Red), _) => tally.red = 1,
        (Some(Color::Blue), _) => tally.blue = 1,
        (None, Color::Red) => match strategy(position).map(|cell| position.after(cell)) {
            Some(Ok(next)) => tally = against_every_reply(&next, strategy),
            _ => tally.blue = 1,
        },
        (None, Color::Blue) => {
            for (_, next) in children(position) {
                let below = against_every_reply(&next, strategy);
                tally.red += below.red;
                tally.blue += below.blue;
            }
        }
    }
    tally
}

/// Each legal move, with the position that it leads to.
fn children(position: &Position) -> impl Iterator<Item = (Cell, Position)> {
    let moves = position.moves().into_iter();
    moves.filter_map(|cell| Some((cell, position.after(cell).ok()?)))
}
