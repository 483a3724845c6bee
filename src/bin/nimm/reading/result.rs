//! Reads who is said to have won, or lost.

use nimm::game::Player;

use super::tokens::{Line, Token, has};
use super::{meaning, vocabulary as words};

/// For each claim the whole ending is searched, and a loop may have printed thousands.
const MOST_CLAIMS: usize = 100;

/// What the end of a game says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announced {
    Winner(Player),
    OnlyLoser(Player),
    /// Both players win, or one player both wins and loses.
    Contradiction,
    NoSuchPlayer(i64),
    Nothing,
}

/// How far a word such as `wins` stands from the name that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    Clause,
    Sentence,
    Line,
    Elsewhere,
    /// It counts games, as in `Player 1: 0 wins`.
    Scoreboard,
}

#[derive(Clone, Copy)]
struct Placed<'a> {
    token: &'a Token,
    line: usize,
    sentence: usize,
    clause: usize,
}

struct Claim {
    player: Player,
    wins: bool,
    distance: Distance,
}

/// `who` says which player a token stands for, if any.
pub fn announced(lines: &[Line], who: &dyn Fn(&Token) -> Option<Player>) -> Announced {
    let lines = with_bare_numbers_named(lines, who);
    if let Some(number) = impossible_winner(&lines, who) {
        return Announced::NoSuchPlayer(number);
    }
    let tokens = place(&lines);
    let claims: Vec<Claim> = (0..tokens.len())
        .filter_map(|cue| claim(&tokens, cue, who))
        .take(MOST_CLAIMS)
        .collect();
    let Some(nearest) = claims.iter().map(|claim| claim.distance).min() else {
        return Announced::Nothing;
    };
    // Looser claims are usually a reminder of the rules: `the last stone loses`.
    let firm: Vec<&Claim> = claims
        .iter()
        .filter(|claim| claim.distance == nearest)
        .collect();
    let winner_by = |claim: &Claim| {
        if claim.wins {
            claim.player
        } else {
            claim.player.other()
        }
    };
    let winner = winner_by(firm[0]);
    let is_named = |token: &Placed| who(token.token) == Some(winner);
    if firm.iter().any(|claim| winner_by(claim) != winner) {
        Announced::Contradiction
    } else if firm.iter().any(|claim| claim.wins) || tokens.iter().any(is_named) {
        Announced::Winner(winner)
    } else {
        Announced::OnlyLoser(winner.other())
    }
}

/// The 3 of `Player 3 wins!`, unless a real player is said to win as well.
fn impossible_winner(lines: &[Line], who: &dyn Fn(&Token) -> Option<Player>) -> Option<i64> {
    let winning_lines = lines.iter().filter(|line| has(line, words::HAS_WON));
    let mut tokens = winning_lines.flatten();
    if tokens.clone().any(|token| who(token).is_some()) {
        return None;
    }
    tokens.find_map(|token| match *token {
        Token::Player(number) if !(1..=2).contains(&number) => Some(number),
        _ => None,
    })
}

/// In an ending that names nobody, the number in `Winner: 2` or `2 wins` is a player.
fn with_bare_numbers_named(lines: &[Line], who: &dyn Fn(&Token) -> Option<Player>) -> Vec<Line> {
    let mut lines = lines.to_vec();
    let is_bare = |line: &&mut Line| {
        let is_named = line.iter().any(|token| who(token).is_some());
        has(line, words::HAS_WON) && !is_named && !meaning::speaks_of_taking(line)
    };
    if !lines
        .iter()
        .flatten()
        .any(|token| matches!(token, Token::Player(_)))
    {
        for token in lines.iter_mut().filter(is_bare).flatten() {
            if let Token::Number(seat @ 1..=2) = *token {
                *token = Token::Player(seat);
            }
        }
    }
    lines
}

fn place(lines: &[Line]) -> Vec<Placed<'_>> {
    let mut placed = Vec::new();
    let (mut sentence, mut clause) = (0, 0);
    for (line, tokens) in lines.iter().enumerate() {
        for token in tokens {
            let ends_sentence = matches!(token, Token::Mark('.' | '!' | '?'));
            let ends_clause =
                matches!(token, Token::Mark(',' | ';')) || token.is(words::ENDS_A_CLAUSE);
            sentence += usize::from(ends_sentence);
            clause += usize::from(ends_sentence || ends_clause);
            if !token.is_mark() {
                placed.push(Placed {
                    token,
                    line,
                    sentence,
                    clause,
                });
            }
        }
        (sentence, clause) = (sentence + 1, clause + 1);
    }
    placed
}

/// The claim that the token at `cue` makes, if it is a word of winning or losing.
fn claim(tokens: &[Placed], cue: usize, who: &dyn Fn(&Token) -> Option<Player>) -> Option<Claim> {
    let here = tokens[cue];
    if !here.token.is(words::WINS) && !here.token.is(words::LOSES) {
        return None;
    }
    let clause = tokens.iter().filter(|other| other.clause == here.clause);
    let clause: Vec<Token> = clause.map(|other| other.token.clone()).collect();
    if has(&clause, words::NOBODY) {
        return None;
    }
    let beside = |index: usize| {
        tokens
            .get(index)
            .filter(|other| other.clause == here.clause)
    };
    let (before, after) = (cue.checked_sub(1).and_then(beside), beside(cue + 1));
    let is_count = |other: &Placed| matches!(other.token, Token::Number(_));
    let is_score = before.is_some_and(is_count)
        || after.is_some_and(is_count)
        || has(&clause, words::KEEPS_SCORE);
    // `Player 2 defeated Player 1`, but `Player 1 is defeated`.
    let has_victim = here.token.is("defeated") && after.is_some_and(|next| !next.token.is("by"));
    let wins = here.token.is(words::WINS) || has_victim;

    let distance = |other: &Placed| {
        if is_score {
            Distance::Scoreboard
        } else if other.clause == here.clause {
            Distance::Clause
        } else if other.sentence == here.sentence {
            Distance::Sentence
        } else if other.line == here.line {
            Distance::Line
        } else {
            Distance::Elsewhere
        }
    };
    // `The winner is Player 1` looks ahead, but `Player 1 is the winner` does not.
    let follows_is = tokens[cue.saturating_sub(2)..cue]
        .iter()
        .any(|word| word.token.is("is are"));
    let looks_ahead = here.token.is(words::POINTS_AHEAD) && !follows_is;
    let mentions = (tokens.iter().enumerate()).filter_map(|(index, other)| {
        let wrong_side = index != cue && (index > cue) != looks_ahead;
        Some((
            (distance(other), wrong_side, index.abs_diff(cue)),
            who(other.token)?,
        ))
    });
    let ((distance, ..), player) = mentions.min_by_key(|(rank, _)| *rank)?;
    Some(Claim {
        player,
        wins: wins != has(&clause, words::NEGATES),
        distance,
    })
}

#[cfg(test)]
mod tests {
    use super::super::{seat, tokens::lines};
    use super::*;

    #[test]
    fn the_winner_is_found_in_any_wording() {
        for ending in [
            "Player 2 wins!",
            "Oyuncu 2, kazandı!",
            "The winner is player two",
            "Winner: P2 Loser: P1",
            "Player 1 loses, Player 2 wins",
            "Player 2 is the winner Player 1 is the loser",
            "Player 1 took the last stone. Congratulations, Player 2!",
            "Player 1 took the last stone so the winner is Player 2",
            "Player 1, you lose! Player 2, you win!",
            "Player 1 loses to Player 2",
            "Player 2 beats Player 1",
            "Son taşı 1. oyuncu aldı. Kazanan: 2. oyuncu",
            "Oyuncu 1 kazanamadı, Oyuncu 2 kazandı",
            "Whoever takes the last stone loses.\nPlayer 2 won",
            "And the winner is...\n*** PLAYER 2 ***",
            "Player 2 wins!\nPlayer 1 wins: 0",
            "Player 2 won\nPlayer 1: 0 wins, Player 2: 1 wins",
            "Player 2 defeated Player 1",
            "Player 1 was defeated by Player 2",
            "Player B is a winner",
            "Winner: 2",
            "The winner is\n\n   2",
            "Player 1 wins: False\nPlayer 2 wins: True",
            "P L A Y E R  2  W I N S",
            "Player 2 is the winer!!",
            "oyuncu 2 kazndı",
            "Player 2 wins!\nPlayer: 0 wins",
            "Kaznaan: 2. oyuncu",
        ] {
            assert_eq!(
                announced(&lines(ending), &seat),
                Announced::Winner(Player::Two),
                "{ending}"
            );
        }
    }

    #[test]
    fn less_than_one_winner_is_told_apart() {
        for (ending, expected) in [
            ("Player 1 loses", Announced::OnlyLoser(Player::One)),
            ("Player 1 wins\nPlayer 2 wins", Announced::Contradiction),
            ("Player {player} wins!", Announced::Nothing),
            ("Player 3 wins!", Announced::NoSuchPlayer(3)),
            ("Player 2's turn\nPlayer 0 wins", Announced::NoSuchPlayer(0)),
            ("Oyunu kaybettiniz", Announced::Nothing),
            ("Player 1 has an inner winter", Announced::Nothing),
            ("Player 1 took too many, nobody wins", Announced::Nothing),
        ] {
            assert_eq!(announced(&lines(ending), &seat), expected, "{ending}");
        }
    }
}
