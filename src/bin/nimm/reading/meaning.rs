//! What a line means, as far as its words can tell: a question, a menu, a result.

use std::cmp::Ordering;

use nimm::Lang;

use super::tokens::{Line, Token, has};
use super::vocabulary::{
    ANOTHER_GAME, ASKS, EXTRA_TURN, HAS_WON, HOW_MANY, LOSES, SETS_UP, SUPPOSES, TAKES, WINS,
};

/// Whether a line is about something before or between moves: a name, a menu, a pause.
pub fn sets_up(line: &[Token]) -> bool {
    has(line, SETS_UP) || has(line, WINS) && has(line, LOSES)
}

/// Whether a line holds the game up for a key or a confirmation.
pub fn pauses(line: &[Token]) -> bool {
    has(line, "continue confirm sure reveal see devam emin gormek") && !has(line, "exit quit cik*")
}

pub fn speaks_of_taking(line: &[Token]) -> bool {
    (has(line, TAKES) || has(line, HOW_MANY)) && !sets_up(line)
}

/// Whether a prompt that has not been seen before asks for a move.
pub fn asks_to_take(line: &[Token]) -> bool {
    let offers_a_take = line.contains(&Token::Choices) || line.contains(&Token::Number(1));
    let stays_in_the_game = !sets_up(line) && !has(line, "exit quit end close cik*");
    let names_a_take = has(line, TAKES) && !sets_up(line);
    is_question(line) && (names_a_take || offers_a_take && stays_in_the_game)
}

/// Whether a line wants an answer.
pub fn asks(line: &[Token]) -> bool {
    let mentions_player = line.iter().any(|token| matches!(token, Token::Player(_)));
    let wants = has(line, ASKS) || has(line, "take remove pick move many al alin kac hamle*");
    match line.last() {
        _ if line.contains(&Token::Mark('?')) => true,
        Some(Token::Mark(':' | '>')) if mentions_player || line.iter().all(Token::is_mark) => true,
        _ => wants || line.contains(&Token::Choices),
    }
}

/// Whether a number after this text was typed. One after `Stones left:` or `Turn:` was printed.
pub fn wants_a_move(line: &[Token]) -> bool {
    let last_word = line.iter().rfind(|token| !token.is_mark());
    let is_label = last_word.is_some_and(|word| word.is("left remaining pile kalan kaldi yigin"));
    let is_short =
        line.iter().filter(|token| !token.is_mark()).count() == 1 && has(line, "turn sira*");
    asks(line) && (line.contains(&Token::Mark('?')) || !is_label && !is_short)
}

/// Whether a line has the very form of a question, and not only its words.
pub fn is_question(line: &[Token]) -> bool {
    let has_mark = |marks: &str| marks.chars().any(|mark| line.contains(&Token::Mark(mark)));
    has_mark("?")
        || line.contains(&Token::Choices)
        || has(line, HOW_MANY)
        || has_mark(":>") && asks(line)
}

/// Whether a line states a result, and is no warning, no rule and no `wins another turn`.
pub fn declares_a_result(line: &[Token]) -> bool {
    let has_lost =
        |pair: &[Token]| matches!(pair[0], Token::Player(_)) && pair[1].is("loses lost kaybetti");
    (has(line, HAS_WON) || line.windows(2).any(has_lost))
        && !has(line, SUPPOSES)
        && !has(line, EXTRA_TURN)
}

/// Whether a line is `Game over` and no more, and so no reminder of the rules.
pub fn says_game_over(line: &[Token]) -> bool {
    let words: Vec<&Token> = line.iter().filter(|token| !token.is_mark()).collect();
    matches!(words[..], [game, over] if game.is("game oyun oyunu") && over.is("over bitti kaybettiniz"))
}

pub fn offers_another_game(lines: &[Line]) -> bool {
    let tokens = lines.concat();
    let again = has(&tokens, "again another new tekrar yeniden yeni daha");
    has(&tokens, ANOTHER_GAME)
        || again && has(&tokens, "play playing game round match oyna* oyun el tur")
}

/// The language of some output, if it shows one.
pub fn language(tokens: &[Token]) -> Option<Lang> {
    let count = |list| tokens.iter().filter(|token| token.is(list)).count();
    let turkish = count("tas* oyun* kal* orta* kazan* lutfen kac yigin* sira* hamle*");
    let english = count("stone* player left remove take wins please pile many turn");
    match turkish.cmp(&english) {
        Ordering::Greater => Some(Lang::Tr),
        Ordering::Less => Some(Lang::En),
        Ordering::Equal => None,
    }
}
