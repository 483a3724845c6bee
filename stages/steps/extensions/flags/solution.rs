use crate::refusal::{Refusal, parse_move};

/// No number in a flag may be larger than this.
const LIMIT: i64 = 1_000_000;

/// A mix of house rules.
#[derive(Debug, PartialEq)]
pub struct Rules {
    /// `--stones N`, or else 20.
    pub stones: i64,
    /// `--max-take K`, or else 2.
    pub max_take: i64,
    /// Whether `--last` is followed by `wins`.
    pub last_wins: bool,
    /// Whether `--go-again` is among the words.
    pub go_again: bool,
    /// Whether `--player2` is followed by `perfect`.
    pub computer: bool,
}

/// The word that follows `flag`, or `usual` if there is no such word.
pub fn value(words: &[String], flag: &str, usual: &str) -> String {
    // BEGIN SOLUTION
    for index in 1..words.len() {
        if words[index - 1] == flag {
            return words[index].clone();
        }
    }
    usual.to_string()
    // END SOLUTION
}

/// The rules that the words ask for. Both numbers must lie between 1 and `LIMIT`.
pub fn parse_flags(words: &[String]) -> Result<Rules, Refusal> {
    // BEGIN SOLUTION
    Ok(Rules {
        stones: parse_move(&value(words, "--stones", "20"), LIMIT)?,
        max_take: parse_move(&value(words, "--max-take", "2"), LIMIT)?,
        last_wins: value(words, "--last", "loses") == "wins",
        go_again: words.contains(&"--go-again".to_string()),
        computer: value(words, "--player2", "person") == "perfect",
    })
    // END SOLUTION
}
