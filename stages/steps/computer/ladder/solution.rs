use std::io;

use my_nimm::bit_hex::BitHex;
use my_nimm::bridges::Careful;
use my_nimm::cell::Cell;
use my_nimm::gtp::obey;
use my_nimm::position::Position;
use my_nimm::strategies::Strategy;
use my_nimm::threads::count_on_threads;
use my_nimm::tree::most_visited;

/// Your best move in an unfinished position.
fn think(position: &Position) -> Cell {
    // BEGIN SOLUTION
    let game = Careful::new(BitHex::new(position));
    let counts = count_on_threads(&game, 10_000, &[1, 2]);
    most_visited(&game, &counts).expect("The game must not be over")
    // END SOLUTION
}

fn main() {
    let strategy: Strategy = Box::new(think);
    let mut position = Position::start(6);
    // BEGIN SOLUTION
    for line in io::stdin().lines() {
        let line = line.expect("The line could not be read");
        if line.trim() == "quit" {
            println!("=\n");
            break;
        }
        match obey(&line, &mut position, &strategy) {
            Ok(answer) => println!("= {answer}\n"),
            Err(reason) => println!("? {reason}\n"),
        }
    }
    // END SOLUTION
}
