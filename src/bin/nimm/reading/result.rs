//! Reads who is said to have won.
//!
//! A winner is certain only in a sentence that a recording taught, that has a known form, or that
//! names one player. Any other ending that names a player is `Unknown`.

use std::collections::HashMap;

use super::tokens::{self, Line, Token, has};
use super::words::DICTIONARY;
use super::words::Meaning::{Again, Loses, Not, Supposes, Wins};

/// What the end of a game says. A faulty program may give a player any number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announced {
    Winner(i64),
    OnlyLoser(i64),
    /// Both players win, or one player both wins and loses.
    Contradiction,
    Unknown,
}

/// How plainly a result is stated. Only the plainest statements of an ending count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Force {
    /// It takes several sentences to say it.
    Scattered,
    /// It may be a rule, a warning or a score.
    Hedged,
    /// One player is named beside a word such as `victory`.
    Loose,
    Outright,
}

#[derive(Clone, Copy)]
struct Claim {
    player: i64,
    wins: bool,
}

/// The winning lines of a recording: for each shape of sentence, whether its first player wins.
#[derive(Clone, Debug, Default)]
pub struct Taught(HashMap<String, bool>);

impl Taught {
    /// Learns the sentences that name the winner, or else those that name the loser.
    pub fn learn(&mut self, ending: &[Line], winner: i64) {
        let names_the_winner = |sentence: &[Token]| sentence.contains(&Token::Player(winner));
        let is_named = sentences(ending).any(names_the_winner);
        for sentence in sentences(ending).filter(|it| names_the_winner(it) || !is_named) {
            if let Some(first) = sentence.iter().find_map(Token::player) {
                self.0
                    .entry(tokens::shape(sentence))
                    .or_insert(first == winner);
            }
        }
    }

    fn read(&self, sentence: &[Token]) -> Option<(Force, Vec<Claim>)> {
        let first_wins = *self.0.get(&tokens::shape(sentence))?;
        let first = sentence.iter().find_map(Token::player)?;
        let player = if first_wins { first } else { 3 - first };
        Some((Force::Outright, vec![Claim { player, wins: true }]))
    }
}

fn sentences(lines: &[Line]) -> impl Iterator<Item = &[Token]> {
    let ends_one = |token: &Token| matches!(token, Token::Mark('.' | '!' | '?'));
    lines.iter().flat_map(move |line| line.split(ends_one))
}

/// `None` if the lines name no player.
pub fn announced(lines: &[Line], taught: &Taught) -> Option<(Announced, Force)> {
    let named: Vec<i64> = lines.iter().flatten().filter_map(Token::player).collect();
    named.first()?;
    let taught_or_read = |sentence| taught.read(sentence).or_else(|| read(sentence));
    let mut statements = Vec::from_iter(sentences(lines).filter_map(taught_or_read));
    statements.extend(read(&lines.concat()).map(|(_, claims)| (Force::Scattered, claims)));
    let force = (statements.iter()).fold(Force::Scattered, |most, (force, _)| most.max(*force));
    statements.retain(|(own, _)| *own == force);
    let claims = statements.into_iter().flat_map(|(_, claims)| claims);
    let (real, unreal): (Vec<Claim>, Vec<Claim>) =
        claims.partition(|claim| (1..=2).contains(&claim.player));

    let winner_by = |it: &Claim| if it.wins { it.player } else { 3 - it.player };
    let by_first = real.first().map(winner_by);
    let disagree = real.iter().any(|claim| Some(winner_by(claim)) != by_first);
    let said_to_win = real.iter().chain(&unreal).find(|claim| claim.wins);
    let announced = match (by_first, said_to_win.map(winner_by)) {
        (Some(_), _) if disagree && force == Force::Outright => Announced::Contradiction,
        (Some(_), _) if disagree => Announced::Unknown,
        (_, Some(winner)) => Announced::Winner(winner),
        (Some(winner), None) if named.contains(&winner) => Announced::Winner(winner),
        (Some(winner), None) => Announced::OnlyLoser(3 - winner),
        (None, None) => Announced::Unknown,
    };
    Some((announced, force))
}

fn read(sentence: &[Token]) -> Option<(Force, Vec<Claim>)> {
    let is_kept = |token: &&Token| !token.is_mark() || **token == Token::Mark(',');
    let words: Vec<&Token> = sentence.iter().filter(is_kept).collect();
    let is_cue = |token: &Token| token.means(Wins) || token.means(Loses);
    let is_score = |pair: &[&Token]| {
        pair.iter().any(|it| is_cue(it)) && pair.iter().any(|it| it.number().is_some())
    };
    let (of_a_form, of_a_word) =
        if has(sentence, &[Supposes, Again]) || words.windows(2).any(is_score) {
            (Force::Hedged, Force::Scattered)
        } else {
            (Force::Outright, Force::Loose)
        };

    let (mut claims, mut rest) = (Vec::new(), &words[..]);
    while !rest.is_empty() {
        let forms = DICTIONARY.results.iter().filter_map(|form| fit(form, rest));
        let (length, found) = forms
            .max_by_key(|(length, _)| *length)
            .unwrap_or((1, Vec::new()));
        claims.extend(found);
        rest = &rest[length..];
    }
    if !claims.is_empty() {
        return Some((of_a_form, claims));
    }
    let mut players = sentence.iter().filter_map(Token::player);
    let (player, wins) = (players.next()?, has(sentence, &[Wins]));
    let is_clear = players.all(|other| other == player)
        && wins != has(sentence, &[Loses])
        && !has(sentence, &[Not]);
    is_clear.then(|| (of_a_word, vec![Claim { player, wins }]))
}

/// If the words start with this form: how many of them it takes, and what it claims.
fn fit(form: &[String], words: &[&Token]) -> Option<(usize, Vec<Claim>)> {
    let (mut length, mut claims) = (0, Vec::new());
    for part in form {
        let is_spelled = |word: &str| {
            let fits = |spelling: &str| {
                spelling
                    .strip_suffix('*')
                    .map_or(word == spelling, |stem| word.starts_with(stem))
            };
            part.trim_end_matches('?').split('|').any(fits)
        };
        match words.get(length) {
            Some(&&Token::Player(player)) if part.starts_with('{') => {
                claims.push(Claim {
                    player,
                    wins: part == "{winner}",
                });
            }
            Some(Token::Word(word, _)) if !part.starts_with('{') && is_spelled(word) => {}
            Some(Token::Mark(_)) if part.starts_with(',') => {}
            _ if part.ends_with('?') => continue,
            _ => return None,
        }
        length += 1;
    }
    Some((length, claims))
}
