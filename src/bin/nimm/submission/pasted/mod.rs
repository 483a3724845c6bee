//! Reads the games in text that a student copied from a terminal.

mod answers;
mod file;
mod screen;
pub mod surroundings;

use crate::reading::tokens::{self, Token};
use crate::reading::{Meaning, crash_signs};
use crate::transcript::{Ending, Transcript};
use answers::Prompts;

pub use file::read_file;

/// Ends the text of a game that the student stopped.
pub const CTRL_C: &str = "^C";

/// Every game in the text, and always at least one. A game starts with `stones`.
pub fn games(pasted: &str, stones: u32) -> Vec<Transcript> {
    let lines = screen::lines(pasted);
    // The first reading finds the prompts that a number answers. The second uses them everywhere.
    let prompts = Prompts::of(&read(&lines, &Prompts::default(), stones));
    let games = read(&lines, &prompts, stones);
    if !games.is_empty() {
        return games;
    }
    vec![Transcript {
        printed: vec![lines.concat()],
        typed: Vec::new(),
        ending: Ending::Unknown,
    }]
}

fn read(lines: &[String], prompts: &Prompts, stones: u32) -> Vec<Transcript> {
    let start = || Builder {
        stones: stones.into(),
        ..Builder::default()
    };
    let (mut games, mut game) = (Vec::new(), start());
    let mut previous = "";
    for (index, line) in lines.iter().enumerate() {
        if let Some(own_part) = surroundings::before_the_shell(line) {
            game.add(&own_part, "", prompts);
            games.extend(std::mem::replace(&mut game, start()).finish());
        } else if surroundings::is_code(line, previous) {
            games.extend(std::mem::replace(&mut game, start()).finish());
        } else {
            if game.is_restarted_by(line) {
                games.extend(std::mem::replace(&mut game, start()).finish());
            }
            let next = lines.get(index + 1).map_or("", String::as_str);
            game.add(line, next, prompts);
        }
        previous = line;
    }
    games.extend(game.finish());
    let followed = games.len().saturating_sub(1);
    for (index, game) in games.iter_mut().enumerate() {
        let step = game.last_step();
        game.printed[step] = surroundings::without_notes(&game.printed[step], index < followed);
    }
    games
}

#[derive(Default)]
struct Builder {
    stones: i64,
    printed: Vec<String>,
    typed: Vec<String>,
    pending: String,
    /// Whether `pending` has a result or a crash. It may be long, so it is not read again.
    has_ended: bool,
    /// The line that showed the starting pile.
    first_pile: Option<String>,
    /// The student pressed Ctrl-C.
    is_abandoned: bool,
}

impl Builder {
    fn add(&mut self, line: &str, next: &str, prompts: &Prompts) {
        if self.is_abandoned {
            return;
        }
        if let Some((before, _)) = line.split_once(CTRL_C) {
            self.pending += before;
            self.abandon();
        } else if line.contains("KeyboardInterrupt") {
            self.abandon();
        } else if let Some((prompt, answer)) = self.answer_in(line, next, prompts) {
            self.pending += prompt;
            self.type_line(answer);
        } else {
            if self.typed.is_empty()
                && tokens::lines(line)
                    .concat()
                    .contains(&Token::Number(self.stones))
            {
                self.first_pile = Some(line.to_string());
            }
            self.has_ended =
                self.has_ended || ends_a_game(line) || crash_signs::find_sure(line).is_some();
            self.pending += line;
        }
    }

    fn type_line(&mut self, answer: &str) {
        self.printed.push(std::mem::take(&mut self.pending));
        self.typed.push(answer.to_string());
        self.has_ended = false;
    }

    /// Ctrl-C is no crash. If it answered a question, that shows that the program was waiting.
    fn abandon(&mut self) {
        self.is_abandoned = true;
        if let Some(report) = crash_signs::find_sure(&self.pending) {
            self.pending.truncate(report);
        }
        if self.has_just_asked() {
            self.type_line(CTRL_C);
        }
        self.pending += CTRL_C;
    }

    /// Whether this line shows the starting pile again, after the game is over.
    fn is_restarted_by(&self, line: &str) -> bool {
        if self.typed.is_empty() {
            self.is_abandoned
        } else {
            self.first_pile.as_deref() == Some(line) && (self.is_abandoned || self.has_ended)
        }
    }

    /// The game, unless this was only text between games.
    fn finish(mut self) -> Option<Transcript> {
        let fewest_answers = if self.first_pile.is_some() { 1 } else { 2 };
        self.printed.push(self.pending);
        (self.typed.len() >= fewest_answers).then_some(Transcript {
            printed: self.printed,
            typed: self.typed,
            ending: Ending::Unknown,
        })
    }
}

fn ends_a_game(printed: &str) -> bool {
    tokens::has(
        &tokens::lines(printed).concat(),
        &[Meaning::Wins, Meaning::Loses, Meaning::Over],
    )
}
