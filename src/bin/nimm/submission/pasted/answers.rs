//! Tells what was typed from what was printed, which look alike on a screen.

use std::collections::HashMap;

use super::Builder;
use crate::reading::Meaning::{Left, Turn};
use crate::reading::prompts::{asks, begins_a_game, is_question, speaks_of_taking};
use crate::reading::tokens::{self, Token};
use crate::text;
use crate::transcript::Transcript;

/// More than any number that a player would try.
const LONGEST_ANSWER: usize = 60;
/// How far back a prompt is looked for. Looking further would make a long text slow.
const RECENT_TURNS: usize = 50;

/// The lines with which a program asks for a move, whichever player and pile they name.
/// Each is mapped to whether its words alone ask for one. A bare `>` may begin a printed line too.
#[derive(Default)]
pub struct Prompts(HashMap<String, bool>);

impl Prompts {
    pub fn of(games: &[Transcript]) -> Prompts {
        let steps = games.iter().flat_map(|g| g.printed.iter().zip(&g.typed));
        let prompts = steps
            .filter(|(_, typed)| is_number(typed))
            .map(|(printed, _)| {
                let prompt = text::last_line(printed);
                let asking = tokens::lines(prompt).concat();
                let is_plain = is_question(&asking)
                    && (speaks_of_taking(&asking) || asking.contains(&Token::Choices));
                (shape(prompt), is_plain)
            });
        Prompts(prompts.collect())
    }

    fn has(&self, line: &str) -> bool {
        self.0.contains_key(&shape(line))
    }

    fn plainly_asks(&self, line: &str) -> bool {
        self.0.get(&shape(line)) == Some(&true)
    }

    /// The longest known prompt that begins the line, and the rest of the line.
    fn split<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        let starts = line.char_indices().map(|(start, _)| start);
        let mut starts = starts.chain([line.len()]).rev().take(LONGEST_ANSWER);
        let start = starts.find(|&start| self.plainly_asks(&line[..start]))?;
        Some(line.split_at(start))
    }
}

/// The prompt with `0` for each of its numbers.
fn shape(prompt: &str) -> String {
    let zero = |c: char| if c.is_ascii_digit() { '0' } else { c };
    let mut shape: Vec<char> = prompt.trim_end().chars().map(zero).collect();
    shape.dedup_by(|next, last| *next == '0' && *last == '0');
    shape.into_iter().collect()
}

fn is_number(answer: &str) -> bool {
    answer.trim().parse::<f64>().is_ok()
}

fn is_one_word(line: &str) -> bool {
    line.split_whitespace().count() == 1 && line.len() <= LONGEST_ANSWER
}

fn ends_as_a_prompt(line: &[Token]) -> bool {
    matches!(line.last(), Some(Token::Mark('?' | ':' | '>' | ')' | ']')))
}

/// Whether a number after this text was typed. One after `Stones left:` or `Turn:` was printed.
fn wants_a_move(line: &[Token]) -> bool {
    let words: Vec<&Token> = line.iter().filter(|token| !token.is_mark()).collect();
    let is_label = words
        .last()
        .is_some_and(|last| last.means(Left) || words.len() == 1 && last.means(Turn));
    asks(line) && (line.contains(&Token::Mark('?')) || !is_label)
}

impl Builder {
    /// Splits a line into a prompt and what was typed after it, if it has an answer.
    pub(super) fn answer_in<'a>(
        &self,
        line: &'a str,
        next: &str,
        prompts: &Prompts,
    ) -> Option<(&'a str, &'a str)> {
        let line = line.trim_end();
        if prompts.plainly_asks(line) {
            // Only Enter was pressed, unless this program has its answers on the next line.
            let is_answered_below = match next {
                "\n" => self.has_answers_below(),
                _ => is_one_word(next),
            };
            return (!is_answered_below).then_some((line, ""));
        }
        let is_below_a_prompt =
            || self.has_answers_below() && prompts.has(text::last_line(&self.pending));
        if is_one_word(line) && !is_number(line) && !prompts.has(line) && is_below_a_prompt() {
            return Some(("", line.trim()));
        }
        self.last_word_of(line, prompts)
            .or_else(|| prompts.split(line))
    }

    fn has_answers_below(&self) -> bool {
        self.printed.last().is_none_or(|last| last.ends_with('\n'))
    }

    pub(super) fn has_just_asked(&self) -> bool {
        asks(&tokens::lines(text::last_line(&self.pending)).concat())
    }

    /// The line's last word as an answer, if the words before it ask for one.
    fn last_word_of<'a>(&self, line: &'a str, prompts: &Prompts) -> Option<(&'a str, &'a str)> {
        let start = line
            .rfind([' ', '\t', '?', ':', '>'])
            .map_or(0, |mark| mark + 1);
        let (prompt, answer) = line.split_at(start);
        if prompt.trim().is_empty() {
            return (is_number(answer) && self.has_just_asked()).then_some(("", answer));
        }
        let is_answer = if is_number(answer) {
            self.asks_for_a_number(prompt, answer)
        } else {
            !answer.contains(['"', '\'']) && self.asks_for_a_move(prompt, prompts)
        };
        (is_answer && (1..=LONGEST_ANSWER).contains(&answer.len())).then_some((prompt, answer))
    }

    /// Whether the number after this text was typed, and not printed.
    fn asks_for_a_number(&self, prompt: &str, number: &str) -> bool {
        let asking = tokens::lines(prompt).concat();
        // In `Next player: 2` and `Enter 1 or 2`, the number belongs to the words before it.
        let whole = tokens::lines(&format!("{prompt}{number}")).concat();
        let is_joined = matches!(whole.last(), Some(Token::Player(_) | Token::Choices));
        let labels_the_pile = match &self.first_pile {
            _ if asking.contains(&Token::Mark('?')) => false,
            Some(first) => first.trim_end().strip_prefix(prompt) == Some(&self.stones.to_string()),
            None => number.parse() == Ok(self.stones),
        };
        let ends_with_the_choices = asking
            .iter()
            .rev()
            .take(3)
            .any(|token| *token == Token::Choices);
        !is_joined
            && !labels_the_pile
            && (ends_as_a_prompt(&asking) && wants_a_move(&asking) || ends_with_the_choices)
    }

    /// A word after a colon is usually printed, as in `Turn: Ali`, unless a move was asked for.
    fn asks_for_a_move(&self, prompt: &str, prompts: &Prompts) -> bool {
        let asking = tokens::lines(prompt).concat();
        let has_begun =
            !self.typed.is_empty() || self.first_pile.is_some() && asking.contains(&Token::Choices);
        let was_asked = prompts.has(prompt)
            || self
                .printed
                .iter()
                .rev()
                .take(RECENT_TURNS)
                .any(|earlier| earlier.ends_with(prompt));
        let sounds_so = is_question(&asking) && begins_a_game(&tokens::lines(prompt), self.stones);
        let is_comment = prompt.trim_start().starts_with(['#', '/']);
        has_begun && !is_comment && ends_as_a_prompt(&asking) && (was_asked || sounds_so)
    }
}
