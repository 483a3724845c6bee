use crate::best_move::best_move;
use crate::heaps::Heaps;
use crate::player::Player;
use crate::typed_take::typed_take;

/// Plays one game, and gives its winner. Player 1 is a person, and Player 2 is the computer.
/// `ask` shows a position to the person, and gives the line that they type.
pub fn play(mut heaps: Heaps, ask: impl Fn(&Heaps) -> String) -> Player {
    // BEGIN SOLUTION
    loop {
        if let Some(winner) = heaps.winner() {
            return winner;
        }
        let chosen = match heaps.turn {
            Player::One => typed_take(&ask(&heaps), &heaps),
            Player::Two => best_move(&heaps),
        };
        if let Some((heap, taken)) = chosen {
            let (player, number) = (heaps.turn, heap + 1);
            println!("Player {player} takes {taken} from heap {number}.");
            heaps = heaps.after((heap, taken));
        } else {
            println!("That is not a legal move. Type a heap and a take, such as 2 3.");
        }
    }
    // END SOLUTION
}
