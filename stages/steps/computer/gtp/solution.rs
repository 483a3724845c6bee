use crate::board::Color;
use crate::game::Game;
use crate::hex_game::typed_move;
use crate::position::Position;
use crate::strategies::Strategy;

/// GTP calls Red black, and Blue white.
pub fn parse_color(word: &str) -> Result<Color, String> {
    match word {
        "black" | "b" => Ok(Color::Red),
        "white" | "w" => Ok(Color::Blue),
        _ => Err("unknown colour".to_string()),
    }
}

/// The size that a word stands for, if it is from 1 to 8.
fn parse_size(word: &str) -> Result<usize, String> {
    // BEGIN SOLUTION
    match word.parse() {
        Ok(size) if (1..=8).contains(&size) => Ok(size),
        _ => Err("unacceptable size".to_string()),
    }
    // END SOLUTION
}

/// Obeys one line of GTP. Gives the text of the answer, or the reason for refusing.
pub fn obey(line: &str, position: &mut Position, strategy: &Strategy) -> Result<String, String> {
    // BEGIN SOLUTION
    let words: Vec<&str> = line.split_whitespace().collect();
    match words[..] {
        ["boardsize", size] => *position = Position::start(parse_size(size)?),
        ["boardsize", size, rows] if size == rows => *position = Position::start(parse_size(size)?),
        ["clear_board"] => *position = Position::start(position.board.size()),
        ["play", color, cell] => {
            position.turn = parse_color(color)?;
            *position = typed_move(position, cell)?;
        }
        ["genmove", _] if position.outcome().is_some() => return Ok("resign".to_string()),
        ["genmove", color] => {
            position.turn = parse_color(color)?;
            let cell = strategy(position);
            *position = position.child(cell);
            return Ok(cell.to_string());
        }
        _ => return Err("unknown command".to_string()),
    }
    Ok(String::new())
    // END SOLUTION
}
