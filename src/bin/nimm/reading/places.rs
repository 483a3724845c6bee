//! Where in its output a program shows a number or a player.
//!
//! `There are 18 stones left` and `Pile: 18` have no word in common. But in each, the number at
//! one place follows the game from turn to turn, and that is how it is found.

use std::collections::BTreeMap;

use super::tokens::{Line, Token};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// Between these two neighbours, where `None` is an end of the line.
    Between(Option<Token>, Option<Token>),
    /// Drawn as a row of this sign.
    Drawn(char),
}

/// A value, and the place where it stands.
pub type Sighting = (Place, i64);

/// Every token of which `value` makes a number, in the order printed.
fn sightings(lines: &[Line], value: fn(&Token) -> Option<i64>) -> Vec<Sighting> {
    let mut found = Vec::new();
    for line in lines {
        let tokens: Vec<&Token> = line.iter().filter(|token| !token.is_mark()).collect();
        let shape = |index: Option<usize>| Some(tokens.get(index?)?.shape());
        for (index, token) in tokens.iter().enumerate() {
            let place = || Place::Between(shape(index.checked_sub(1)), shape(Some(index + 1)));
            found.extend(value(token).map(|value| (place(), value)));
        }
    }
    found
}

pub fn numbers(lines: &[Line]) -> Vec<Sighting> {
    sightings(lines, |token| match token {
        Token::Number(number) => Some(*number),
        _ => None,
    })
}

pub fn players(lines: &[Line]) -> Vec<Sighting> {
    sightings(lines, |token| match token {
        Token::Player(number) => Some(*number),
        _ => None,
    })
}

/// How often each sign occurs, for a program that draws its pile as `****` or `o o o`.
pub fn drawings(lines: &[Line]) -> Vec<Sighting> {
    let mut counts = BTreeMap::new();
    for token in lines.iter().flatten() {
        let signs = match token {
            Token::Mark(sign) => sign.to_string(),
            Token::Word(word) if word.chars().all(|c| word.starts_with(c)) => word.clone(),
            _ => continue,
        };
        for sign in signs.chars() {
            *counts.entry(Place::Drawn(sign)).or_default() += 1;
        }
    }
    counts.into_iter().collect()
}

/// How often a place held the value that the game called for, and how often it did not.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub hits: usize,
    pub misses: usize,
}

/// Scores every place, from what each step showed and what it should have shown.
pub fn score(steps: impl Iterator<Item = (Vec<Sighting>, i64)>) -> BTreeMap<Place, Score> {
    let mut scores: BTreeMap<Place, Score> = BTreeMap::new();
    for (sightings, expected) in steps {
        let mut step: BTreeMap<Place, bool> = BTreeMap::new();
        for (place, value) in sightings {
            *step.entry(place).or_default() |= value == expected;
        }
        for (place, hit) in step {
            let score = scores.entry(place).or_default();
            score.hits += usize::from(hit);
            score.misses += usize::from(!hit);
        }
    }
    scores
}

/// The values at these places, in the order printed.
pub fn values_at(places: &[Place], sightings: Vec<Sighting>) -> Vec<i64> {
    let wanted = sightings
        .into_iter()
        .filter(|(place, _)| places.contains(place));
    wanted.map(|(_, value)| value).collect()
}
