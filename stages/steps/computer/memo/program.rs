use std::collections::HashMap;

use my_nimm::game::Game;
use my_nimm::player::Player;
use my_nimm::position::Position;
use my_nimm::solver::solve;
use my_nimm::stones::cells;

fn main() {
    let word = std::env::args().nth(1).unwrap_or(String::from("4"));
    let size: usize = word.trim().parse().unwrap_or(0);
    if !(1..=4).contains(&size) {
        println!("Give a size from 1 to 4. The table for 5×5 would fill your memory.");
        return;
    }
    let start = Position::start(size);
    let mut known = HashMap::new();
    println!("The winning openings of {size}×{size}:");
    for cell in cells(size) {
        if solve(&start.child(cell), &mut known) == Player::One {
            println!("{cell}");
        }
    }
    println!("Positions in the table: {}", known.len());
}
