use std::io::{self, Write};
use std::process;

use my_nimm::board::Color;
use my_nimm::hex_game::play;
use my_nimm::position::Position;

fn main() {
    let words: Vec<String> = std::env::args().collect();
    let size = match words.len() {
        1 => 5,
        2 => words[1].parse().unwrap_or(0),
        _ => 0,
    };
    if !(1..=26).contains(&size) {
        println!("Give one size from 1 to 26, as in: cargo run --bin hex-game -- 7");
        process::exit(2);
    }
    println!("Type a cell to play there, or undo to take back a move.");
    match play(size, ask) {
        Color::Red => println!("Red has joined the top to the bottom, and wins!"),
        Color::Blue => println!("Blue has joined the left to the right, and wins!"),
    }
}

fn ask(position: &Position) -> String {
    match position.turn {
        Color::Red => print!("Red (X), from top to bottom: "),
        Color::Blue => print!("Blue (O), from left to right: "),
    }
    // This shows the question now, although its line has not ended.
    io::stdout().flush().unwrap();
    let mut line = String::new();
    if let Ok(0) | Err(_) = io::stdin().read_line(&mut line) {
        println!("\nNo more moves can be read, so the game stops here.");
        process::exit(0);
    }
    println!();
    line.trim().to_string()
}
