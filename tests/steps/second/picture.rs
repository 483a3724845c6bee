use crate::board::{Board, Color};
use crate::cell::{Cell, letter};

/// The board as text: a line of letters, and then one line for each row.
pub fn picture(board: &Board) -> String {
    let mut text = " ".to_string();
    for column in 0..board.size() {
        text += " ";
        text += &letter(column).to_string();
    }
    for row in 0..board.size() {
        text += &format!("\n{}{:>2}", " ".repeat(row), row + 1);
        for column in 0..board.size() {
            text += match board.get(Cell::new(column, row)) {
                None => " .",
                Some(Color::Blue) => " O",
                Some(Color::Red) => " X",
            };
        }
    }
    text += "\n";
    text
}
