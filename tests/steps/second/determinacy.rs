use crate::game::Game;
use crate::player::Player;

/// The player who can force a win.
pub fn who_wins<G: Game>(game: &G) -> Player {
    match (game.outcome(), winning_move(game)) {
        (Some(player), _) => player,
        (None, Some(_)) => game.mover(),
        (None, None) => game.mover().other(),
    }
}

/// The last of the moves after which the mover can force a win.
pub fn winning_move<G: Game>(game: &G) -> Option<G::Move> {
    let mut best = None;
    for chosen in game.legal_moves() {
        if who_wins(&game.child(chosen)) == game.mover() {
            best = Some(chosen);
        }
    }
    best
}
