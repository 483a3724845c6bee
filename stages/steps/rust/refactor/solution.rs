use my_nimm::input;
use my_nimm::moves::is_legal;
use my_nimm::pile::Pile;

fn main() {
    let mut pile = Pile::new(20);

    while pile.winner().is_none() {
        println!("There are {} stones left", pile.stones);
        let taken = ask_move(&pile);
        pile.take(taken);
        println!();
    }

    if let Some(winner) = pile.winner() {
        println!("Player {winner} wins!");
    }
}

fn ask_move(pile: &Pile) -> i64 {
    let player = pile.turn;
    let question = format!("Player {player} would you like to remove 1 or 2 stones? ");
    let mut taken = input::read_number(&question);
    while !is_legal(taken, 2) {
        taken = input::read_number("Please enter 1 or 2: ");
    }
    taken
}
