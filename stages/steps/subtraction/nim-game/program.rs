//! Nim and the subtraction game, against the perfect opponent that you wrote.

use std::io::{self, Write};
use std::process;

use my_nimm::flags::value;
use my_nimm::heaps::Heaps;
use my_nimm::nim_game::play;
use my_nimm::player::Player;

/// A heap of this size still fits on one line.
const LARGEST: usize = 30;
const FLAGS: &[&str] = &["--heaps", "--takes", "--last", "--first"];

fn main() {
    let words: Vec<String> = std::env::args().collect();
    match start(&words) {
        Ok(heaps) => {
            print_rules(&heaps);
            match play(heaps, ask) {
                Player::One => println!("You have beaten the computer!"),
                Player::Two => println!("The computer wins this game."),
            }
        }
        Err(sentence) => {
            println!("{sentence}");
            process::exit(2);
        }
    }
}

/// Draws the heaps, and reads one line. If the input has ended, the program ends.
fn ask(heaps: &Heaps) -> String {
    println!();
    for (heap, &size) in heaps.sizes.iter().enumerate() {
        let (number, objects) = (heap + 1, " o".repeat(size));
        println!("Heap {number}: ({size}){objects}");
    }
    print!("Which heap, and how many? ");
    // This shows the question now, although its line is not finished.
    io::stdout().flush().ok();
    let mut line = String::new();
    if io::stdin().read_line(&mut line).unwrap_or(0) == 0 {
        println!("\nThe input has ended, so this game has no winner.");
        process::exit(0);
    }
    line.trim().to_string()
}

fn print_rules(heaps: &Heaps) {
    let (sizes, takes) = (&heaps.sizes, &heaps.takes);
    println!("You are Player 1, and the heaps are {sizes:?}.");
    if *takes == any_take(sizes) {
        println!("A move takes any number of objects from one heap.");
    } else {
        println!("A move takes one of these numbers from one heap: {takes:?}.");
    }
    if heaps.last_wins {
        println!("Whoever makes the last move wins the game.");
    } else {
        println!("Whoever makes the last move loses the game.");
    }
}

/// The position that the flags ask for, or a sentence about the flag that is wrong.
fn start(words: &[String]) -> Result<Heaps, String> {
    for (index, word) in words.iter().enumerate() {
        if index % 2 == 1 && !FLAGS.contains(&word.as_str()) {
            return Err(format!("{word} is not one of {FLAGS:?}."));
        } else if index % 2 == 1 && index + 1 == words.len() {
            return Err(format!("Give {word} a value."));
        }
    }
    let sizes = numbers(words, "--heaps", "3,4,5")?;
    let takes = if value(words, "--takes", "any") == "any" {
        any_take(&sizes)
    } else {
        numbers(words, "--takes", "")?
    };
    let person_starts = is_usual(words, "--first", "person", "computer")?;
    Ok(Heaps {
        sizes,
        takes,
        last_wins: is_usual(words, "--last", "wins", "loses")?,
        turn: match person_starts {
            true => Player::One,
            false => Player::Two,
        },
    })
}

/// The takes of Nim: every number from 1 to the size of the largest heap.
fn any_take(sizes: &[usize]) -> Vec<usize> {
    (1..=sizes.iter().max().copied().unwrap_or(1)).collect()
}

/// The numbers that follow a flag, with commas between them.
fn numbers(words: &[String], flag: &str, usual: &str) -> Result<Vec<usize>, String> {
    let wrong = format!("Give {flag} numbers from 1 to {LARGEST}, such as 1,3,4.");
    let mut numbers = Vec::new();
    for piece in value(words, flag, usual).split(",") {
        let number = piece.trim().parse().unwrap_or(0);
        if number == 0 || number > LARGEST {
            return Err(wrong);
        }
        numbers.push(number);
    }
    Ok(numbers)
}

/// Whether a flag with two possible values has the usual one.
fn is_usual(words: &[String], flag: &str, usual: &str, other: &str) -> Result<bool, String> {
    let word = value(words, flag, usual);
    if word == usual || word == other {
        Ok(word == usual)
    } else {
        Err(format!("After {flag}, write {usual} or {other}."))
    }
}
