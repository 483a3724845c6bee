use crate::board::Color;
use crate::cell::Cell;
use crate::picture::picture;
use crate::position::Position;
use crate::winner::winner;

/// The position after the move in a typed line, or a sentence that says what is wrong.
pub fn typed_move(position: &Position, line: &str) -> Result<Position, String> {
    // BEGIN SOLUTION
    let help = "Type a cell, such as b2.";
    let cell: Cell = line.parse().map_err(|_| help.to_string())?;
    position.after(cell).map_err(|illegal| illegal.to_string())
    // END SOLUTION
}

/// Plays one game between two people, and gives its winner. `undo` takes back one move.
/// `ask` gives the line that the player to move types.
pub fn play(size: usize, ask: impl Fn(&Position) -> String) -> Color {
    // BEGIN SOLUTION
    let mut position = Position::start(size);
    let mut history = Vec::new();
    loop {
        println!("{}", picture(&position.board));
        if let Some(color) = winner(&position.board) {
            return color;
        }
        let line = ask(&position);
        if line.trim() == "undo" {
            if let Some(earlier) = history.pop() {
                position = earlier;
            }
        } else {
            match typed_move(&position, &line) {
                Ok(next) => {
                    history.push(position);
                    position = next;
                }
                Err(reason) => println!("{reason}"),
            }
        }
    }
    // END SOLUTION
}
