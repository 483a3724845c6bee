use crate::cell::Cell;
use crate::game::Game;
use crate::position::Position;
use crate::strategies::Strategy;
use crate::thief::{Thief, mirror};

/// The last position of a game in which Blue followed the strategy, and lost.
pub fn refute(size: usize, strategy: &Strategy) -> Position {
    // BEGIN SOLUTION
    let mut thief = Thief::new(size, Cell::new(0, 0));
    let mut real = Position::start(size).child(thief.spare);
    while real.outcome().is_none() {
        let played = strategy(&real);
        real = real.child(played);
        if real.outcome().is_some() {
            // Blue has won the real game, so the image of this move wins for Red in the other.
            return thief.imagined.child(mirror(played));
        }
        let answer = thief.answer(&real, played, strategy);
        real = real.child(answer);
    }
    real
    // END SOLUTION
}
