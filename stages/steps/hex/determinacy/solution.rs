use crate::game::Game;
use crate::player::Player;

// BEGIN SOLUTION: Write the functions `who_wins` and `winning_move` here.
/// The player who can force a win from this position.
pub fn who_wins<G: Game>(game: &G) -> Player {
    if let Some(winner) = game.outcome() {
        winner
    } else if winning_move(game).is_some() {
        game.mover()
    } else {
        game.mover().other()
    }
}

/// A move to a child that the mover wins, if there is one.
pub fn winning_move<G: Game>(game: &G) -> Option<G::Move> {
    let mut moves = game.legal_moves().into_iter();
    moves.find(|&chosen| who_wins(&game.child(chosen)) == game.mover())
}
// END SOLUTION
