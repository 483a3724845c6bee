//! What a question asks for, as far as its words alone can tell.

use super::tokens::{Line, Token, has};
use super::words::Meaning::*;

/// The last line that says something: a bare `>` under a question is a part of it.
pub fn prompt(lines: &[Line]) -> &[Token] {
    let worded = lines.iter().rfind(|line| !line.iter().all(Token::is_mark));
    worded.or(lines.last()).map_or(&[], Vec::as_slice)
}

/// `(y/n)` in any language, or the word `yes`.
fn wants_yes_or_no(line: &[Token]) -> bool {
    let is_pair =
        |three: &[Token]| matches!(three, [Token::Word(..), Token::Mark('/'), Token::Word(..)]);
    has(line, &[Yes]) || line.windows(3).any(is_pair)
}

/// Whether a line is about something before or between moves: a name, a menu, a pause.
fn sets_up(line: &[Token]) -> bool {
    has(line, &[SetsUp, Pause])
        || wants_yes_or_no(line)
        || has(line, &[Wins]) && has(line, &[Loses])
}

/// Whether a line holds the game up for a key or a confirmation.
pub fn pauses(line: &[Token]) -> bool {
    has(line, &[Pause]) && !has(line, &[Take, HowMany]) && !line.contains(&Token::Choices)
}

pub fn offers_another_game(line: &[Token]) -> bool {
    wants_yes_or_no(line) || has(line, &[Again]) && has(line, &[Game])
}

pub fn speaks_of_taking(line: &[Token]) -> bool {
    has(line, &[Take, Stone, HowMany]) && !sets_up(line)
}

/// Whether a prompt that is new in the middle of a game asks for a move.
pub fn asks_to_take(line: &[Token]) -> bool {
    let offers_a_take = line.contains(&Token::Choices) || line.contains(&Token::Number(1));
    is_question(line) && !sets_up(line) && (offers_a_take || has(line, &[Take, Stone]))
}

/// Whether these lines end by asking for the first move from a pile of `stones`.
pub fn begins_a_game(lines: &[Line], stones: i64) -> bool {
    let shows_the_pile = lines
        .iter()
        .flatten()
        .any(|token| token.number() == Some(stones));
    let ends_in_a_menu = lines.iter().rev().take(4).any(|line| sets_up(line));
    speaks_of_taking(prompt(lines)) || shows_the_pile && !ends_in_a_menu
}

/// Whether a line wants an answer.
pub fn asks(line: &[Token]) -> bool {
    let is_for_a_player =
        line.iter().any(|token| token.player().is_some()) || line.iter().all(Token::is_mark);
    line.contains(&Token::Mark('?'))
        || is_for_a_player && matches!(line.last(), Some(Token::Mark(':' | '>')))
        || has(line, &[Asks, Turn, Take, HowMany])
        || line.contains(&Token::Choices)
}

/// Whether a line has the very form of a question, and not only its words.
pub fn is_question(line: &[Token]) -> bool {
    let has_mark = |marks: &str| marks.chars().any(|mark| line.contains(&Token::Mark(mark)));
    has_mark("?")
        || line.contains(&Token::Choices)
        || has(line, &[HowMany])
        || has_mark(":>") && asks(line)
}
