use my_nimm::flags::{Rules, parse_flags};
use my_nimm::input;
use my_nimm::list::{legal_moves, list};
use my_nimm::moves::{is_legal, largest_take};
use my_nimm::pile::Pile;
use my_nimm::player::Player;
use my_nimm::table::{good_to_leave, winning_take};

fn main() {
    let words: Vec<String> = std::env::args().collect();
    match parse_flags(&words) {
        Ok(rules) => play(&rules),
        Err(refusal) => println!("Give --stones and --max-take a number from 1 up ({refusal:?})"),
    }
}

fn play(rules: &Rules) {
    let good = good_to_leave(rules);
    let mut pile = Pile::new(rules.stones);

    while pile.winner().is_none() {
        println!("There are {} stones left", pile.stones);
        let player = pile.turn;
        let taken = if rules.computer && player == Player::Two {
            computer_move(&pile, rules.max_take, &good)
        } else {
            ask_move(&pile, rules.max_take)
        };
        pile.take(taken);
        if rules.go_again && pile.stones > 0 && pile.stones % 3 == 0 {
            pile.turn = player;
            println!("Player {player} goes again");
        }
        println!();
    }

    if let Some(mut winner) = pile.winner() {
        if rules.last_wins {
            winner = winner.other();
        }
        println!("Player {winner} wins!");
    }
}

fn computer_move(pile: &Pile, max_take: i64, good: &[bool]) -> i64 {
    let player = pile.turn;
    let taken = winning_take(pile.stones, max_take, good).unwrap_or(1);
    println!("Player {player} (the computer) takes {taken}");
    taken
}

fn ask_move(pile: &Pile, max_take: i64) -> i64 {
    let player = pile.turn;
    let most = largest_take(pile.stones, max_take);
    let question = match max_take {
        2 => format!("Player {player} would you like to remove 1 or 2 stones? "),
        _ => format!("Player {player} how many stones would you like to remove? "),
    };
    let mut taken = input::read_number(&question);
    while !is_legal(taken, most) {
        let choices = list(&legal_moves(most), "or");
        taken = input::read_number(&format!("Please enter {choices}: "));
    }
    taken
}
