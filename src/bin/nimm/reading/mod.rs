//! Reads a program's output, in any wording, into observations: the pile, the mover, a question, a result.

pub mod crash_signs;
mod names;
mod observation;
mod observer;
mod places;
pub mod prompts;
mod pronouns;
mod reader;
mod result;
pub mod tokens;
mod words;

use std::collections::BTreeMap;

use nimm::Lang;
use nimm::game::Player;

use crate::transcript::{Ending, Transcript};
use tokens::Token;

pub use observation::{Next, Observation};
pub use reader::Reader;
pub use result::{Announced, Taught};
pub use words::Meaning;

pub fn number(player: Player) -> i64 {
    match player {
        Player::One => 1,
        Player::Two => 2,
    }
}

/// The program's own part of a step, and the crash report that follows it.
fn own_words(game: &Transcript, step: usize) -> (&str, &str) {
    let printed = game.printed[step].as_str();
    let died = step == game.last_step() && matches!(game.ending, Ending::Failed | Ending::Unknown);
    match died.then(|| crash_signs::find_likely(printed)).flatten() {
        Some(sign) => printed.split_at(printed[..sign].rfind('\n').map_or(0, |end| end + 1)),
        None => (printed, ""),
    }
}

/// The result that some text states by itself, outside any game.
pub fn result_in(text: &str) -> Option<Announced> {
    let mut lines = tokens::lines(text);
    pronouns::between_people(&mut lines, None);
    let (announced, _) = result::announced(&lines, &Taught::default())?;
    (announced != Announced::Unknown).then_some(announced)
}

/// Whether the text has a word with this meaning. A short one such as `i` proves nothing.
pub fn mentions(text: &str, meaning: Meaning) -> bool {
    let is_it = |token: &Token| {
        token.means(meaning) && matches!(token, Token::Word(word, _) if word.len() > 1)
    };
    tokens::lines(text).iter().flatten().any(is_it)
}

/// The code of the word file that knows the most of this text.
pub fn language_code(text: &str) -> Option<&'static str> {
    let mut counts = BTreeMap::new();
    for token in tokens::lines(text).iter().flatten() {
        if let Token::Word(_, entry) = token
            && let Some(code) = entry.language()
        {
            *counts.entry(code).or_insert(0) += 1;
        }
    }
    let most = *counts.values().max()?;
    counts.retain(|_, count| *count == most);
    counts
        .pop_first()
        .filter(|_| counts.is_empty())
        .map(|(code, _)| code)
}

/// The language that some output or source code speaks, if a report can be written in it.
pub fn language(text: &str) -> Option<Lang> {
    let code = language_code(text)?;
    Lang::BOTH.into_iter().find(|lang| lang.code() == code)
}
