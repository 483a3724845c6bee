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
    let size: usize = word.parse().unwrap_or(0);
    if (1..=8).contains(&size) {
        Ok(size)
    } else {
        Err(format!("{word} is not a size from 1 to 8"))
    }
}

/// The same stones, with this colour to move.
fn with_turn(position: &Position, color: &str) -> Result<Position, String> {
    Ok(Position {
        board: position.board.clone(),
        turn: parse_color(color)?,
    })
}

/// Obeys one line of GTP. Gives the text of the answer, or the reason for refusing.
pub fn obey(line: &str, position: &mut Position, strategy: &Strategy) -> Result<String, String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let mut answer = String::new();
    *position = match words[..] {
        ["genmove", color] => {
            let before = with_turn(position, color)?;
            if before.outcome().is_some() {
                return Ok("resign".to_string());
            }
            let cell = strategy(&before);
            answer = cell.to_string();
            before.child(cell)
        }
        ["play", color, cell] => typed_move(&with_turn(position, color)?, cell)?,
        ["clear_board"] => Position::start(position.board.size()),
        // Of two sizes, only the first counts.
        ["boardsize", size, other] => {
            parse_size(other)?;
            Position::start(parse_size(size)?)
        }
        ["boardsize", size] => Position::start(parse_size(size)?),
        _ => return Err("unknown command".to_string()),
    };
    Ok(answer)
}
