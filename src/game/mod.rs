//! What every game of the course has in common, and players for any of them.
//!
//! [`random_move`] plays by chance. [`flat_move`] and [`tree_move`] play many random games, and
//! choose the move that does best in them. [`Search`] tries everything, so it plays perfectly.
//!
//! ```
//! use nimm::game::{Search, tree_move};
//! use nimm::pile::{Pile, Rules};
//! use rand::{SeedableRng, rngs::StdRng};
//!
//! // From 5 stones, only taking 1 wins.
//! let pile = Pile::new(Rules::HANDOUT, 5);
//! assert_eq!(Search::default().winning_moves(&pile), [1]);
//! assert_eq!(tree_move(&pile, 200, &mut StdRng::seed_from_u64(1)), Some(1));
//! ```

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
