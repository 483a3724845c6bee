use crate::cell::Cell;
use crate::determinacy::winning_move;
use crate::game::Game;
use crate::position::Position;

/// A rule that names a legal move in every unfinished position.
pub type Strategy = Box<dyn Fn(&Position) -> Cell>;

/// Plays the first of the wishes that is legal, or else any legal move.
pub fn preferring(wishes: Vec<Cell>) -> Strategy {
    Box::new(move |position| {
        for &wish in &wishes {
            if let Ok(_) = position.after(wish) {
                return wish;
            }
        }
        any_move(position)
    })
}

/// Plays a winning move if there is one, or else any legal move.
pub fn perfect() -> Strategy {
    Box::new(|position| match winning_move(position) {
        Some(cell) => cell,
        None => any_move(position),
    })
}

/// A legal move that is picked at random.
fn any_move(position: &Position) -> Cell {
    let moves = position.legal_moves();
    moves[rand::random_range(0..moves.len())]
}
