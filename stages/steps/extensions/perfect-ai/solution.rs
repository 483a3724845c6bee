use my_nimm::input;
use my_nimm::moves::{is_legal, largest_take};
use my_nimm::pile::Pile;
use my_nimm::player::Player;

fn main() {
    let computer = ask_for_computer();
    println!();
    let mut pile = Pile::new(20);

    while pile.winner().is_none() {
        println!("There are {} stones left", pile.stones);
        let taken = if computer == Some(pile.turn) {
            computer_move(&pile)
        } else {
            ask_move(&pile)
        };
        pile.take(taken);
        println!();
    }

    if let Some(winner) = pile.winner() {
        println!("Player {winner} wins!");
    }
}

/// The player that the computer is, or `None` if two people play.
fn ask_for_computer() -> Option<Player> {
    if ask_choice("Is your opponent a person (1) or the computer (2)? ") == 1 {
        return None;
    }
    match ask_choice("Who starts, you (1) or the computer (2)? ") {
        1 => Some(Player::Two),
        _ => Some(Player::One),
    }
}

fn computer_move(pile: &Pile) -> i64 {
    let player = pile.turn;
    // Leave 1, 4, 7, ... stones. From such a pile nothing helps, so take 1.
    let taken = if pile.stones % 3 == 0 { 2 } else { 1 };
    println!("Player {player} (the computer) takes {taken}");
    taken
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
