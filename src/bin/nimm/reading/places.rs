//! Where in its output a program shows the pile, and whose turn it is.
//!
//! `There are 18 stones left` and `Pile: 18` have no word in common. But in each, the number at
//! one place follows the game from turn to turn, and that is how it is found.

use std::collections::{HashMap, HashSet};

use super::tokens::{Line, Token};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// Between the shapes of these two neighbours. An end of the line is empty.
    Between(String, String),
    /// Drawn as a row of this sign.
    Drawn(char),
}

pub type Places = HashSet<Place>;

/// What `value` makes of each token, and where the token stands, in the order printed.
pub fn sightings<T>(lines: &[Line], value: impl Fn(&Token) -> Option<T>) -> Vec<(Place, T)> {
    let mut found = Vec::new();
    for line in lines {
        let tokens: Vec<&Token> = line.iter().filter(|token| !token.is_mark()).collect();
        let shape = |index: usize| tokens.get(index).map_or("", |it| it.shape()).to_string();
        for (index, token) in tokens.iter().enumerate() {
            let place = || Place::Between(shape(index.wrapping_sub(1)), shape(index + 1));
            found.extend(value(token).map(|value| (place(), value)));
        }
    }
    found
}

pub fn numbers(lines: &[Line]) -> Vec<(Place, i64)> {
    sightings(lines, Token::number)
}

/// How often each sign occurs, for a program that draws its pile as `****` or `o o o`.
fn drawings(lines: &[Line]) -> Vec<(Place, i64)> {
    let mut counts = HashMap::new();
    let mut count = |sign| *counts.entry(Place::Drawn(sign)).or_default() += 1;
    for token in lines.iter().flatten() {
        match token {
            Token::Mark(sign) => count(*sign),
            Token::Word(row, _) if row.chars().all(|c| row.starts_with(c)) => {
                row.chars().for_each(&mut count)
            }
            _ => {}
        }
    }
    counts.into_iter().collect()
}

/// The piles that these lines show.
pub fn piles(places: &Places, lines: &[Line]) -> Vec<i64> {
    let is_drawn = places.iter().any(|place| matches!(place, Place::Drawn(_)));
    values_at(
        places,
        if is_drawn {
            drawings(lines)
        } else {
            numbers(lines)
        },
    )
}

pub fn values_at(places: &Places, sightings: Vec<(Place, i64)>) -> Vec<i64> {
    let wanted = sightings
        .into_iter()
        .filter(|(place, _)| places.contains(place));
    wanted.map(|(_, value)| value).collect()
}

/// How often a place did what the game called for, and how often it did not.
#[derive(Default)]
struct Scores(HashMap<Place, (usize, usize)>);

impl Scores {
    fn add(&mut self, place: &Place, is_hit: bool) {
        let (hits, misses) = self.0.entry(place.clone()).or_default();
        *(if is_hit { hits } else { misses }) += 1;
    }

    fn places(self, keep: impl Fn(usize, usize) -> bool) -> Places {
        let kept = self
            .0
            .into_iter()
            .filter(|(_, (hits, misses))| keep(*hits, *misses));
        kept.map(|(place, _)| place).collect()
    }
}

/// The places whose number falls from turn to turn. Each game is given as its turns.
pub fn falling(games: &[Vec<&[Line]>]) -> Option<Places> {
    [numbers, drawings].into_iter().find_map(|sight| {
        let mut scores = Scores::default();
        for turns in games {
            let mut last = HashMap::new();
            for mut seen in turns.iter().map(|lines| sight(lines)) {
                seen.dedup();
                for (place, value) in seen {
                    if let Some(before) = last.insert(place.clone(), value) {
                        scores.add(&place, value < before);
                    }
                }
            }
        }
        Some(scores.places(|hits, misses| hits >= 2 && hits > 2 * misses))
            .filter(|found| !found.is_empty())
    })
}

/// The places that always name the mover, and the one that does so most often.
/// Where that one is wrong, the program has made a mistake.
pub fn naming_the_mover(turns: &[(&[Line], i64)]) -> Places {
    let mut scores = Scores::default();
    for (lines, mover) in turns {
        let last_at_each: HashMap<Place, i64> =
            sightings(lines, Token::player).into_iter().collect();
        for (place, player) in last_at_each {
            scores.add(&place, player == *mover);
        }
    }
    let most = scores.0.values().map(|(hits, _)| *hits).max().unwrap_or(0);
    scores.places(|hits, misses| hits > 0 && hits == most || hits > 1 && misses == 0)
}
