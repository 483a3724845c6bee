use crate::cell::Cell;
use crate::game::Game;
use crate::position::Position;
use crate::strategies::Strategy;
use crate::thief::{Thief, mirror};

/// The last position of a game in which Blue followed the strategy, and lost.
pub fn refute(size: usize, strategy: &Strategy) -> Position {
    let mut chosen = Cell::new(rand::random_range(0..size), rand::random_range(0..size));
    let mut thief = Thief::new(size, chosen);
    let mut real = Position::start(size);
    loop {
        real = real.child(chosen);
        if real.outcome().is_some() {
            return real;
        }
        let played = strategy(&real);
        real = real.child(played);
        if real.outcome().is_some() {
            return thief.imagined.child(mirror(played));
        }
        chosen = thief.answer(&real, played, strategy);
    }
}
