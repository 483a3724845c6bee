//! Learns what a program calls its players when that is not `Player 1` and `Player 2`.

use super::places::{Place, sightings};
use super::tokens::{self, Line, Token};

/// The turns that are enough to learn from.
const TURNS: usize = 8;

#[derive(Default)]
pub struct Names {
    /// Player 1's name, and Player 2's.
    names: Vec<Token>,
    /// The shapes before and after a name that is a bare 1 or 2.
    neighbours: (String, String),
}

impl Names {
    /// The answers to the opening questions that come back in the game's turns.
    pub fn given(answers: &[String], turns: &[&[Line]], wanted: usize) -> Option<Names> {
        let is_said = |name: &Token| {
            turns
                .iter()
                .take(TURNS)
                .flat_map(|lines| *lines)
                .flatten()
                .any(|it| it == name)
        };
        let first_words = answers
            .iter()
            .filter_map(|it| tokens::lines(it).concat().into_iter().next());
        let is_name = |word: &Token| matches!(word, Token::Word(..)) && is_said(word);
        let mut names: Vec<Token> = first_words.filter(is_name).collect();
        names.dedup();
        (names.len() == wanted).then(|| Names {
            names,
            ..Names::default()
        })
    }

    /// The tokens at a place that holds one on every turn of Player 1, and another on Player 2's.
    pub fn learn(turns: &[(&[Line], i64)]) -> Option<Names> {
        // In a turn or two, any word could pass for a name.
        let turns = turns.get(..TURNS.min(turns.len()).max(5))?;
        let seen: Vec<_> = turns
            .iter()
            .map(|(lines, mover)| (sightings(lines, |it| Some(it.clone())), *mover))
            .collect();
        let has_numbers = seen[1].0.iter().any(|(_, token)| token.player().is_some());
        let constant = |place: &Place, player: i64| {
            let own = seen.iter().filter(|(_, mover)| *mover == player);
            let mut found = own.map(|(all, _)| Some(&all.iter().rfind(|(at, _)| at == place)?.1));
            let first = found.next()??;
            found
                .all(|other| other == Some(first))
                .then(|| first.clone())
        };
        // The prompt comes last, and a long banner must cost no time.
        seen[0].0.iter().rev().take(100).find_map(|(place, _)| {
            let names = [constant(place, 1)?, constant(place, 2)?];
            let is_naming = match &names {
                [Token::Word(one, _), Token::Word(two, _)] => one != two && !has_numbers,
                [Token::Number(1), Token::Number(2)] => !has_numbers,
                pair => *pair == [Token::Player(0), Token::Player(1)],
            };
            let Place::Between(before, after) = place.clone() else {
                return None;
            };
            is_naming.then(|| Names {
                names: names.into(),
                neighbours: (before, after),
            })
        })
    }

    /// Turns each name in the line into its player.
    pub fn apply(&self, line: &mut Line) {
        let (before, after) = &self.neighbours;
        for index in 0..line.len() {
            let Some(seat) = self.names.iter().position(|name| *name == line[index]) else {
                continue;
            };
            let is_word = |token: &&Token| !token.is_mark();
            let is_in_place = || match before.as_str() {
                "" => {
                    line[index + 1..]
                        .iter()
                        .find(is_word)
                        .map_or("", Token::shape)
                        == after
                }
                _ => line[..index].iter().rfind(is_word).map_or("", Token::shape) == before,
            };
            if line[index].number().is_none() || is_in_place() {
                line[index] = Token::Player(seat as i64 + 1);
            }
        }
    }
}
