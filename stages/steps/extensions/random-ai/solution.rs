use my_nimm::input;
use my_nimm::moves::{is_legal, largest_take};
use my_nimm::pile::Pile;
use my_nimm::player::Player;

fn main() {
    let mut pile = Pile::new(20);

    while pile.winner().is_none() {
        println!("There are {} stones left", pile.stones);
        let taken = if pile.turn == Player::Two {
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

fn computer_move(pile: &Pile) -> i64 {
    let player = pile.turn;
    let taken = rand::random_range(1..=largest_take(pile.stones, 2));
    println!("Player {player} (the computer) takes {taken}");
    taken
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
