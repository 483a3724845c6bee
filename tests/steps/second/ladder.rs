use std::io;

use my_nimm::bit_hex::BitHex;
use my_nimm::bridges::Careful;
use my_nimm::cell::Cell;
use my_nimm::gtp::obey;
use my_nimm::position::Position;
use my_nimm::strategies::Strategy;
use my_nimm::threads::count_on_threads;
use my_nimm::tree::most_visited;

/// The visits of each tree.
const VISITS: u32 = 4000;

/// Your best move in an unfinished position.
fn think(position: &Position) -> Cell {
    let game = Careful::new(BitHex::new(position));
    let counts = count_on_threads(&game, VISITS, &[11, 22, 33]);
    most_visited(&game, &counts).expect("The game must not be over")
}

fn main() {
    let strategy: Strategy = Box::new(think);
    let mut position = Position::start(6);
    let mut lines = io::stdin().lines();
    while let Some(Ok(line)) = lines.next() {
        let (sign, text) = match obey(&line, &mut position, &strategy) {
            Ok(answer) => ('=', answer),
            Err(reason) => ('?', reason),
        };
        println!("{sign} {text}");
        println!();
    }
}
