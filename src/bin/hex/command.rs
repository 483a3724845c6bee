//! What a person can type at the prompt.

use nimm::fold_case;
use nimm::hex::Cell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Place(Cell),
    Swap,
    Undo,
    Hint,
    Resign,
    Quit,
    Help,
}

impl Command {
    /// Understands a cell, or a word in either language.
    pub fn parse(line: &str) -> Option<Command> {
        match plain_letters(line).as_str() {
            "swap" | "takas" => Some(Command::Swap),
            "undo" | "geri" | "gerial" => Some(Command::Undo),
            "hint" | "ipucu" => Some(Command::Hint),
            "resign" | "pes" => Some(Command::Resign),
            "quit" | "exit" | "cik" | "cikis" => Some(Command::Quit),
            "help" | "yardim" | "?" => Some(Command::Help),
            _ => line.parse().ok().map(Command::Place),
        }
    }
}

/// Small English letters with no spaces, so that every word can be typed on every keyboard.
fn plain_letters(line: &str) -> String {
    fold_case(line)
        .replace('ç', "c")
        .replace('ş', "s")
        .replace(' ', "")
}
