use my_nimm::input;
use my_nimm::moves::{is_legal, largest_take};
use my_nimm::pile::Pile;

fn main() {
    let mut pile = Pile::new(20);

    while pile.winner().is_none() {
        println!("There are {} stones left", pile.stones);
        let player = pile.turn;
        let taken = ask_move(&pile);
        pile.take(taken);
        if pile.stones > 0 && pile.stones % 3 == 0 {
            pile.turn = player;
            println!("Player {player} goes again");
        }
        println!();
    }

    if let Some(winner) = pile.winner() {
        println!("Player {winner} wins!");
    }
}

fn ask_move(pile: &Pile) -> i64 {
    let player = pile.turn;
    let most = largest_take(pile.stones, 2);
    let question = format!("Player {player} would you like to remove 1 or 2 stones? ");
    let mut taken = input::read_number(&question);
    while !is_legal(taken, most) {
        if most == 1 {
            taken = input::read_number("Please enter 1: ");
        } else {
            taken = input::read_number("Please enter 1 or 2: ");
        }
    }
    taken
}
