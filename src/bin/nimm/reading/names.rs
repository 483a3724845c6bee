//! Learns what a program calls its players when that is not `Player 1` and `Player 2`.

use std::collections::BTreeMap;

use nimm::game::Player;

use super::tokens::{self, Line, Token, has};
use super::vocabulary as words;

/// The token before a name, the one after it, or both. `None` is an end of the line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Anchor {
    After(Option<Token>),
    Before(Option<Token>),
    Between(Option<Token>, Option<Token>),
}

#[derive(Debug, Default)]
pub struct Names {
    /// At this anchor stands the first token on every turn of Player 1, and the second on Player 2's.
    pairs: Vec<(Anchor, [Token; 2])>,
    /// The names that were typed in, for a program whose turns are too wrong to learn them from.
    given: Vec<Token>,
}

impl Names {
    /// `answers` are what was typed before the first move.
    pub fn learn(turns: &[(&[Line], Player)], answers: &[String]) -> Names {
        let [first, second] = [Player::One, Player::Two].map(|player| constant_for(turns, player));
        let pairs = first.into_iter().filter_map(|(anchor, one)| {
            let pair = [one, second.get(&anchor)?.clone()];
            let is_naming = match &pair {
                [Token::Word(one), Token::Word(two)] => one != two,
                [Token::Number(1), Token::Number(2)] | [Token::Player(0), Token::Player(1)] => true,
                _ => false,
            };
            is_naming.then_some((anchor, pair))
        });
        let pairs: Vec<_> = pairs.collect();
        let given = if pairs.is_empty() {
            given_names(turns, answers)
        } else {
            Vec::new()
        };
        Names { pairs, given }
    }

    /// The line with each name turned into its player.
    pub fn apply(&self, line: &Line) -> Line {
        let names_a_result = has(line, words::WINS) || has(line, words::LOSES);
        let rename = |(index, token): (usize, &Token)| {
            let player = self.pairs.iter().find_map(|(anchor, pair)| {
                let seat = pair.iter().position(|name| name == token)?;
                // A bare 1 or 2 is a name only where it stood before, or beside `wins`.
                let is_name = !matches!(token, Token::Number(_))
                    || names_a_result
                    || anchors(line, index).contains(anchor);
                is_name.then_some(Token::Player(seat as i64 + 1))
            });
            let given = || self.given.iter().position(|name| name == token);
            player
                .or_else(|| Some(Token::Player(given()? as i64 + 1)))
                .unwrap_or(token.clone())
        };
        line.iter().enumerate().map(rename).collect()
    }
}

/// The two answers that come back in the turns, if nothing else there names a player.
fn given_names(turns: &[(&[Line], Player)], answers: &[String]) -> Vec<Token> {
    let said: Vec<&Token> = turns
        .iter()
        .flat_map(|(lines, _)| *lines)
        .flatten()
        .collect();
    let first_words = answers
        .iter()
        .filter_map(|answer| tokens::lines(answer).concat().into_iter().next());
    let names: Vec<Token> = first_words
        .filter(|word| matches!(word, Token::Word(_)) && said.contains(&word))
        .collect();
    let has_other_names = said.iter().any(|token| matches!(token, Token::Player(_)));
    match &names[..] {
        [one, two] if one != two && !has_other_names => names,
        _ => Vec::new(),
    }
}

fn anchors(line: &[Token], index: usize) -> [Anchor; 3] {
    let is_word = |token: &&Token| !token.is_mark();
    let previous = line[..index].iter().rfind(is_word).map(Token::shape);
    let next = line[index + 1..].iter().find(is_word).map(Token::shape);
    [
        Anchor::After(previous.clone()),
        Anchor::Before(next.clone()),
        Anchor::Between(previous, next),
    ]
}

/// The anchors at which the same token stands on every turn of this player.
fn constant_for(turns: &[(&[Line], Player)], player: Player) -> BTreeMap<Anchor, Token> {
    let own = turns.iter().filter(|(_, mover)| *mover == player);
    let mut each = own.map(|(lines, _)| last_at_each_anchor(lines));
    let mut constant = each.next().unwrap_or_default();
    let mut count = 1;
    for turn in each {
        constant.retain(|anchor, token| turn.get(anchor) == Some(token));
        count += 1;
    }
    // In a turn or two, any word could pass for a name.
    if count < 3 { BTreeMap::new() } else { constant }
}

fn last_at_each_anchor(lines: &[Line]) -> BTreeMap<Anchor, Token> {
    let mut last = BTreeMap::new();
    for line in lines {
        for (index, token) in line
            .iter()
            .enumerate()
            .filter(|(_, token)| !token.is_mark())
        {
            last.extend(anchors(line, index).map(|anchor| (anchor, token.clone())));
        }
    }
    last
}
