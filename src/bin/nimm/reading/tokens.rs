//! Cuts what a program printed into words, numbers and mentions of a player.

use super::vocabulary as words;
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Token {
    Word(String),
    Number(i64),
    /// `Player 2`, `player two`, `2. oyuncu`, `P2`. A faulty program may count to any number.
    Player(i64),
    /// `1 or 2`, `1-3`: numbers that are no pile and no player.
    Choices,
    Mark(char),
}

use Token::{Choices, Mark, Number, Player, Word};

pub type Line = Vec<Token>;

impl Token {
    /// Whether this is one of the words in a list of the vocabulary.
    pub fn is(&self, list: &str) -> bool {
        matches!(self, Word(word) if words::holds(list, word))
    }

    pub fn is_mark(&self) -> bool {
        matches!(self, Mark(_))
    }

    /// The token without what changes from turn to turn: its number, or a plural ending.
    pub fn shape(&self) -> Token {
        match self {
            Word(word) if word == "is" => Word("are".into()),
            Word(word) => Word(word.trim_end_matches('s').into()),
            Number(_) => Number(0),
            Player(_) => Player(0),
            other => other.clone(),
        }
    }

    pub fn value(&self) -> Option<i64> {
        match self {
            Number(number) => Some(*number),
            Word(word) => words::number(word),
            _ => None,
        }
    }

    /// The 2 of `second`.
    pub fn ordinal(&self) -> Option<i64> {
        match self {
            Word(word) => words::ordinal(word),
            _ => None,
        }
    }
}

/// Whether any of these tokens is a word in this list of the vocabulary.
pub fn has(tokens: &[Token], list: &str) -> bool {
    tokens.iter().any(|token| token.is(list))
}

pub fn shape(line: &[Token]) -> Line {
    line.iter().map(Token::shape).collect()
}

/// The lines that are not blank.
pub fn lines(printed: &str) -> Vec<Line> {
    let folded = text::fold(printed);
    let mut lines: Vec<Line> = Vec::new();
    for line in folded.lines().map(split).filter(|line| !line.is_empty()) {
        match lines.last_mut() {
            Some(label) if is_value_of(&line, label) => label.extend(line),
            _ => lines.push(line),
        }
    }
    let with_phrases = |line| [spaced_out, player, choices].into_iter().fold(line, join);
    lines.into_iter().map(with_phrases).collect()
}

/// `print("Player")` and then `print(1)` say one thing on two lines.
fn is_value_of(line: &[Token], label: &[Token]) -> bool {
    matches!(line, [Number(_)])
        && matches!(label.last(), Some(Word(_) | Mark(':')))
        && !label.iter().any(|token| matches!(token, Number(_)))
}

fn split(line: &str) -> Line {
    let mut tokens = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let before = line[..line.len() - rest.len()].chars().next_back();
        let run = |text: &str, belongs: fn(char) -> bool| {
            text.find(|c| !belongs(c)).unwrap_or(text.len())
        };
        let digits = |text: &str| run(text, |c| c.is_ascii_digit());
        let is_minus = first == '-' && before.is_none_or(|c| " (:=[".contains(c));

        let mut length = first.len_utf8();
        if first.is_ascii_digit() || is_minus && digits(&rest[1..]) > 0 {
            length += digits(&rest[1..]);
            tokens.push(Number(rest[..length].parse().unwrap_or(i64::MAX)));
            // A pile kept in a float is printed as `18.0`.
            if rest[length..].starts_with(".0") {
                length += 1 + digits(&rest[length + 1..]);
            }
        } else if first.is_alphabetic() {
            length = run(rest, char::is_alphabetic);
            tokens.push(Word(words::respelled(&rest[..length]).to_string()));
        } else if !first.is_whitespace() {
            tokens.push(Mark(first));
        }
        rest = &rest[length..];
    }
    tokens
}

/// Recognises a phrase at the start of some tokens: the token that it becomes, and its length.
type Phrase = fn(&[Token]) -> Option<(Token, usize)>;

fn join(line: Line, phrase: Phrase) -> Line {
    let (mut joined, mut rest) = (Vec::new(), &line[..]);
    while let Some(first) = rest.first() {
        let (token, length) = phrase(rest).unwrap_or((first.clone(), 1));
        joined.push(token);
        rest = &rest[length..];
    }
    joined
}

/// `W I N S`, but not a pile drawn as `o o o`.
fn spaced_out(tokens: &[Token]) -> Option<(Token, usize)> {
    let letters = tokens.iter().map_while(|token| match token {
        Word(letter) if letter.len() == 1 => Some(letter.as_str()),
        _ => None,
    });
    let word: String = letters.collect();
    let length = word.len();
    (length > 2 && tokens[0] != tokens[1]).then_some((Word(word), length))
}

fn player(tokens: &[Token]) -> Option<(Token, usize)> {
    let is_player = |token: &Token| token.is(words::PLAYER);
    match tokens {
        [order, noun, ..] if is_player(noun) && order.ordinal().is_some() => {
            Some((Player(order.ordinal()?), 2))
        }
        [Number(n @ 1..=2), suffix, noun, ..]
            if is_player(noun) && suffix.is(words::ORDINAL_SUFFIX) =>
        {
            Some((Player(*n), 3))
        }
        // `2. oyuncu`, unless the full stop ends a sentence, as in `Kalan: 2. Oyuncu 1, …`
        [Number(n @ 1..=2), Mark('.'), noun, after @ ..] if noun.is("oyuncu*") => match after {
            [Number(_), next, ..] if !next.is("tas*") && choices(after).is_none() => None,
            _ => Some((Player(*n), 3)),
        },
        [
            noun,
            Mark('#' | ':' | '-' | '_' | '(' | '[' | '='),
            Number(n @ 0..=2),
            ..,
        ] if is_player(noun) && choices(&tokens[2..]).is_none() => Some((Player(*n), 3)),
        [noun, sign, Mark('.' | ':'), Number(n), ..]
            if is_player(noun) && sign.is("no nr number") =>
        {
            Some((Player(*n), 4))
        }
        [noun, sign, number, ..] if is_player(noun) && sign.is("no nr number") => {
            Some((Player(number.value()?), 3))
        }
        [noun, letter, ..] if is_player(noun) && letter.is("a b") => {
            Some((Player(if letter.is("a") { 1 } else { 2 }), 2))
        }
        [noun, number, ..] if is_player(noun) => Some((Player(number.value()?), 2)),
        _ => None,
    }
}

fn choices(tokens: &[Token]) -> Option<(Token, usize)> {
    let mut length = 0;
    let mut last = tokens.first()?.value().filter(|&first| first == 1)?;
    loop {
        let rest = &tokens[length + 1..];
        let joins = |token: &&Token| {
            token.is(words::JOINS_CHOICES) || matches!(token, Mark(',' | '-' | '/' | '|' | '–'))
        };
        let gap = rest.iter().take_while(joins).count();
        match rest.get(gap).and_then(Token::value) {
            Some(next) if gap > 0 && next > last && next <= 5 => {
                (last, length) = (next, length + gap + 1);
            }
            _ => return (length > 0).then_some((Choices, length + 1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meaning(line: &str) -> Vec<Token> {
        let mut tokens = lines(line).concat();
        tokens.retain(|token| !matches!(token, Word(_) | Mark(_)));
        tokens
    }

    #[test]
    fn a_player_is_recognised_however_named() {
        for line in [
            "Player 2: 1 or 2?",
            "PLAYER TWO, one or two?",
            "P2 (1-2) >",
            "Player #2 [1/2]",
            "second player, 1, 2 or 3",
            "2nd player 1 or 2",
            "2. oyuncu 1 mi 2 mi",
            "İKİNCİ OYUNCU, 1 ya da 2",
            "Oyuncu 2'nin sırası, 1 veya 2",
        ] {
            assert_eq!(meaning(line), [Player(2), Choices], "{line}");
        }
    }

    #[test]
    fn a_pile_is_not_taken_for_a_player_or_a_choice() {
        assert_eq!(meaning("Player 1, 2 stones left"), [Player(1), Number(2)]);
        assert_eq!(meaning("Kalan: 2. Oyuncu 1, al"), [Number(2), Player(1)]);
        assert_eq!(meaning("Pile: -1 of 20.0"), [Number(-1), Number(20)]);
    }
}
