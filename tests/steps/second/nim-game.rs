use crate::best_move::best_move;
use crate::heaps::Heaps;
use crate::player::Player;
use crate::typed_take::typed_take;

/// Plays one game, and gives its winner. Player 1 is a person, and Player 2 is the computer.
/// `ask` shows a position to the person, and gives the line that they type.
pub fn play(mut heaps: Heaps, ask: impl Fn(&Heaps) -> String) -> Player {
    while heaps.winner().is_none() {
        if heaps.turn == Player::Two {
            // There is no winner yet, so there is a move.
            let (heap, taken) = best_move(&heaps).unwrap();
            println!("From heap {}, I remove {taken}.", heap + 1);
            heaps = heaps.after((heap, taken));
        } else {
            let mut chosen = typed_take(&ask(&heaps), &heaps);
            while chosen.is_none() {
                println!("You cannot do that. Name a heap, and then a take.");
                chosen = typed_take(&ask(&heaps), &heaps);
            }
            heaps = heaps.after(chosen.unwrap());
        }
    }
    heaps.winner().unwrap()
}
