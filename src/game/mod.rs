//! What every game of the course has in common, and two players for any of them.

mod monte_carlo;
mod player;
mod search;

use rand::Rng;
use rand::seq::IndexedRandom;

pub use monte_carlo::{flat_move, tree_move};
pub use player::Player;
pub use search::Search;

// ANCHOR: game
/// A position in a game for two, with no luck, no secrets and no draws.
pub trait Game: Clone {
    /// One thing that a player can do on a turn.
    type Move: Copy;
    /// Why a move is refused.
    type Illegal;

    /// The player to move.
    fn turn(&self) -> Player;

    /// Every legal move. There is none once the game is over, and at least one until then.
    fn moves(&self) -> Vec<Self::Move>;

    /// The position that a move leads to, or why the move is refused.
    fn after(&self, chosen: Self::Move) -> Result<Self, Self::Illegal>;

    /// The winner, once the game is over.
    fn winner(&self) -> Option<Player>;
}
// ANCHOR_END: game

// ANCHOR: random_move
/// Any legal move, each as likely as the next, or `None` when the game is over.
pub fn random_move<G: Game>(game: &G, rng: &mut impl Rng) -> Option<G::Move> {
    game.moves().choose(rng).copied()
}
// ANCHOR_END: random_move
