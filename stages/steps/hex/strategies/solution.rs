use crate::cell::Cell;
use crate::determinacy::winning_move;
use crate::game::Game;
use crate::position::Position;

/// A rule that names a legal move in every unfinished position.
pub type Strategy = Box<dyn Fn(&Position) -> Cell>;

/// Plays the first of the wishes that is legal, or else any legal move.
pub fn preferring(wishes: Vec<Cell>) -> Strategy {
    // BEGIN SOLUTION
    Box::new(move |position| {
        let legal = position.legal_moves();
        for &wish in &wishes {
            if legal.contains(&wish) {
                return wish;
            }
        }
        legal[0]
    })
    // END SOLUTION
}

/// Plays a winning move if there is one, or else any legal move.
pub fn perfect() -> Strategy {
    // BEGIN SOLUTION
    Box::new(|position| winning_move(position).unwrap_or(position.legal_moves()[0]))
    // END SOLUTION
}
