use my_nimm::input;
use my_nimm::moves::{is_legal, largest_take};
use my_nimm::pile::Pile;

fn main() {
    let last_wins = ask_choice("Does taking the last stone win (1) or lose (2)? ") == 1;
    println!();
    let mut pile = Pile::new(20);

    while pile.winner().is_none() {
        println!("There are {} stones left", pile.stones);
        let taken = ask_move(&pile);
        pile.take(taken);
        println!();
    }

    if let Some(winner) = pile.winner() {
        // `Pile` plays by the rule that the last stone loses.
        let winner = if last_wins { winner.other() } else { winner };
        println!("Player {winner} wins!");
    }
}

/// Asks a question whose answer is 1 or 2.
fn ask_choice(question: &str) -> i64 {
    let mut choice = input::read_number(question);
    while !is_legal(choice, 2) {
        choice = input::read_number("Please enter 1 or 2: ");
    }
    choice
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
