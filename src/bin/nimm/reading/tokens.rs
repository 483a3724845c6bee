//! Cuts what a program printed into words, numbers and mentions of a player.

use super::words::{DICTIONARY, Entry, Meaning};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Word(String, Entry),
    /// In digits or in words.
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
    fn word(text: &str) -> Token {
        match DICTIONARY.numbers.get(text) {
            Some(&number) => Number(number),
            None => Word(text.into(), DICTIONARY.look_up(text)),
        }
    }

    pub fn means(&self, meaning: Meaning) -> bool {
        matches!(self, Word(_, entry) if entry.means(meaning))
    }

    pub fn is_mark(&self) -> bool {
        matches!(self, Mark(_))
    }

    pub fn number(&self) -> Option<i64> {
        match self {
            Number(number) => Some(*number),
            _ => None,
        }
    }

    pub fn player(&self) -> Option<i64> {
        match self {
            Player(number) => Some(*number),
            _ => None,
        }
    }

    /// The token without what changes from turn to turn: its number, or a plural ending.
    pub fn shape(&self) -> &str {
        match self {
            Word(word, _) if word == "is" => "are",
            Word(word, _) => word.trim_end_matches('s'),
            Number(_) => "#",
            Player(_) => "@",
            Choices => "/",
            Mark(_) => "",
        }
    }
}

/// Whether any of these tokens has any of these meanings.
pub fn has(tokens: &[Token], meanings: &[Meaning]) -> bool {
    let has_one = |token: &Token| matches!(token, Word(_, entry) if meanings.iter().any(|&it| entry.means(it)));
    tokens.iter().any(has_one)
}

/// Two lines have the same shape if they differ only in their numbers, players and marks.
pub fn shape(line: &[Token]) -> String {
    let words = line.iter().filter(|token| !token.is_mark());
    words.flat_map(|token| [token.shape(), " "]).collect()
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
        && matches!(label.last(), Some(Word(..) | Mark(':')))
        && !label.iter().any(|token| matches!(token, Number(_)))
}

fn split(line: &str) -> Line {
    let run =
        |text: &str, belongs: fn(char) -> bool| text.find(|c| !belongs(c)).unwrap_or(text.len());
    let digits = |text: &str| run(text, |c| c.is_ascii_digit());
    let (mut tokens, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let before = line[..line.len() - rest.len()].chars().next_back();
        let is_minus = first == '-' && before.is_none_or(|c| " (:=[".contains(c));
        let mut length = first.len_utf8();
        if first.is_ascii_digit() || is_minus && digits(&rest[1..]) > 0 {
            length += digits(&rest[1..]);
            tokens.push(Number(
                rest[..length].parse::<i32>().unwrap_or(i32::MAX).into(),
            ));
            // The ending of `18.0` or `2'nin` is a part of the number.
            if rest[length..].starts_with(".0") || rest[length..].starts_with('\'') {
                length += 1 + run(&rest[length + 1..], char::is_alphanumeric);
            }
        } else if first.is_alphabetic() {
            length = run(rest, char::is_alphabetic);
            let word = &rest[..length];
            // `ooooo` is a drawing, as `*****` is.
            if word.len() > 2 && word.chars().all(|letter| letter == first) {
                tokens.extend(word.chars().map(Mark));
            } else {
                tokens.push(Token::word(word));
            }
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
    let (mut joined, mut rest) = (Vec::new(), line.into_iter());
    loop {
        match phrase(rest.as_slice()) {
            Some((token, length)) => joined.extend(rest.nth(length - 1).map(|_| token)),
            None if rest.len() > 0 => joined.extend(rest.next()),
            None => return joined,
        }
    }
}

/// `W I N S`, but not a pile drawn as `o o o`.
fn spaced_out(tokens: &[Token]) -> Option<(Token, usize)> {
    let letters = tokens.iter().map_while(|token| match token {
        Word(letter, _) if letter.len() == 1 => Some(letter.as_str()),
        _ => None,
    });
    let word: String = (tokens.first() != tokens.get(1)).then(|| letters.collect())?;
    (word.len() > 2).then(|| (Token::word(&word), word.len()))
}

fn player(tokens: &[Token]) -> Option<(Token, usize)> {
    let is_noun = |token: &Token| token.means(Meaning::Player);
    let (number, length) = match tokens {
        [order, noun, ..] if order.means(Meaning::First) && is_noun(noun) => (1, 2),
        [order, noun, ..] if order.means(Meaning::Second) && is_noun(noun) => (2, 2),
        [Number(n @ 1..=2), end, noun, ..]
            if end.means(Meaning::OrdinalEnding) && is_noun(noun) =>
        {
            (*n, 3)
        }
        // `2. oyuncu`, unless the full stop ends a sentence, as in `Kalan: 2. Oyuncu 1, …`
        [Number(n @ 1..=2), Mark('.'), noun, after @ ..] if is_noun(noun) => {
            let is_a_take =
                choices(after).is_some() || after.get(1).is_some_and(|it| it.means(Meaning::Stone));
            (is_a_take || number_after_noun(after).is_none()).then_some((*n, 3))?
        }
        [noun, after @ ..] if is_noun(noun) => number_after_noun(after)?,
        _ => return None,
    };
    Some((Player(number), length))
}

/// The number that follows the word `player`, and the length of the whole phrase.
fn number_after_noun(after: &[Token]) -> Option<(i64, usize)> {
    let is_sign = |token: &Token| token.means(Meaning::NumberSign);
    match after {
        [Number(n), ..] => Some((*n, 2)),
        [
            Mark('#' | ':' | '-' | '_' | '(' | '[' | '='),
            Number(n @ 0..=2),
            ..,
        ] => choices(&after[1..]).is_none().then_some((*n, 3)),
        [sign, Number(n), ..] if is_sign(sign) => Some((*n, 3)),
        [sign, Mark(_), Number(n), ..] if is_sign(sign) => Some((*n, 4)),
        _ => None,
    }
}

fn choices(tokens: &[Token]) -> Option<(Token, usize)> {
    let mut length = 0;
    let mut last = tokens.first()?.number().filter(|&first| first == 1)?;
    loop {
        let rest = &tokens[length + 1..];
        let joins = |token: &&Token| {
            token.means(Meaning::Or) || matches!(token, Mark(',' | '-' | '/' | '|' | '–'))
        };
        let gap = rest.iter().take_while(joins).count();
        match rest.get(gap).and_then(Token::number) {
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
        tokens.retain(|token| !matches!(token, Word(..) | Mark(_)));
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
            "2º jogador, 1 ou 2",
            "Joueur n°2 : 1 ou 2",
            "Hráč č. 2, jeden nebo dva",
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
