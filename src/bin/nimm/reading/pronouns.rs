//! Finds who is meant by `you`, `the computer`, `the other player` and the 2 of `Winner: 2`.

use super::tokens::{Line, Token, has};
use super::words::Meaning::{Computer, Loses, Other, Person, Player, Took, Wins, You};

/// In a game against a computer the sides have these numbers, whatever the program calls them.
pub const PERSON: i64 = 1;
pub const COMPUTER: i64 = 2;

/// Puts a player in place of each word that stands for one. A verb such as `kazandım` stays too.
fn replace(line: &mut Line, mut who: impl FnMut(&Token) -> Option<i64>) {
    for token in std::mem::take(line) {
        let player = who(&token);
        line.extend(player.map(Token::Player));
        if player.is_none() || has(std::slice::from_ref(&token), &[Wins, Loses, Took]) {
            line.push(token);
        }
    }
    // `Player 2 (the computer)` and `the other player` each name one side once.
    line.dedup_by(|next, last| last.player().is_some() && (next == last || next.means(Player)));
}

/// `label` is the number that the program gives the person.
pub fn against_a_computer(line: &mut Line, label: i64) {
    replace(line, |token| match token.player() {
        Some(number @ 1..=2) => Some(if number == label { PERSON } else { COMPUTER }),
        _ if token.means(Computer) => Some(COMPUTER),
        _ => (token.means(You) || token.means(Person)).then_some(PERSON),
    });
}

/// For the ending of a game between two people, in which `mover` was the last to be asked.
pub fn between_people(lines: &mut [Line], mover: Option<i64>) {
    let names_one = |line: &Line| line.iter().any(|token| token.player().is_some());
    let names_nobody = !lines.iter().any(names_one);
    let mut named = None;
    for line in lines {
        let mut sentences: Vec<Line> = line
            .split_inclusive(|it| matches!(it, Token::Mark('.' | '!' | '?')))
            .map(Vec::from)
            .collect();
        for sentence in &mut sentences {
            let (is_result, needs_a_name) = (has(sentence, &[Wins, Loses]), !names_one(sentence));
            replace(sentence, |token| {
                named = token.player().or(named);
                match token {
                    _ if !is_result => None,
                    Token::Number(number @ 1..=2) => names_nobody.then_some(*number),
                    _ if token.means(Other) => named.or(mover).map(|last| 3 - last),
                    _ => named.filter(|_| needs_a_name && token.means(You)),
                }
            });
        }
        *line = sentences.concat();
    }
}
