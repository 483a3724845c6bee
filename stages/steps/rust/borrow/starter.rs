use crate::pile::Pile;
use crate::player::Player;

fn is_over(pile: Pile) -> bool {
    pile.winner().is_some()
}

/// How many moves the game lasts, if each move takes this many stones.
pub fn count_moves(mut pile: Pile, taken: i64) -> i64 {
    let mut moves = 0;
    while !is_over(pile) {
        pile.take(taken);
        moves += 1;
    }
    moves
}

/// Whether this move would end the game. The real pile must stay as it is.
pub fn ends_the_game(pile: &Pile, taken: i64) -> bool {
    pile.take(taken);
    pile.winner().is_some()
}

/// Makes a move, and gives the player who made it.
pub fn make_move(pile: &mut Pile, taken: i64) -> Player {
    let mover = &pile.turn;
    pile.take(taken);
    *mover
}

/// The pile after each of the two players has made a move.
pub fn after_two_moves(mut pile: Pile, first: i64, second: i64) -> Pile {
    let first_hand = &mut pile;
    let second_hand = &mut pile;
    first_hand.take(first);
    second_hand.take(second);
    pile
}
