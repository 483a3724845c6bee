use crate::board::Color;
use crate::cell::Cell;
use crate::picture::picture;
use crate::position::Position;
use crate::winner::winner;

/// The position after the move in a typed line, or a sentence that says what is wrong.
pub fn typed_move(position: &Position, line: &str) -> Result<Position, String> {
    match line.parse::<Cell>() {
        Ok(cell) => position.after(cell).map_err(|why| format!("No: {why}")),
        Err(_) => Err("Type a cell such as b2.".to_string()),
    }
}

/// Plays one game between two people, and gives its winner. `undo` takes back one move.
/// `ask` gives the line that the player to move types.
pub fn play(size: usize, ask: impl Fn(&Position) -> String) -> Color {
    // The last entry is the present position.
    let mut history = vec![Position::start(size)];
    loop {
        let now = &history[history.len() - 1];
        println!("{}", picture(&now.board));
        if let Some(color) = winner(&now.board) {
            return color;
        }
        let line = ask(now);
        if line.trim() != "undo" {
            match typed_move(now, &line) {
                Ok(next) => history.push(next),
                Err(why) => println!("{why}"),
            }
        } else if history.len() > 1 {
            history.pop();
        }
    }
}
