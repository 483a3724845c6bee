//! Reads a game into observations, one for each reply of the program.

use std::borrow::Cow;
use std::collections::HashSet;

use super::places;
use super::pronouns::{self, COMPUTER, PERSON};
use super::reader::{Reader, Reply};
use super::tokens::{self, Line, Token, has};
use super::words::Meaning::{Computer, Game, Over, Took};
use super::{Next, Observation, own_words, prompts, result};
use crate::course::{Move, Opponent, ScenarioRun, Spec};
use crate::text;
use crate::transcript::Transcript;

impl Reader {
    pub fn read(&self, run: &ScenarioRun) -> Vec<Observation> {
        let mut observer = self.observer(run.spec(), run.scenario.setup.opponent);
        let steps = run.transcript.printed.iter();
        steps.map(|_| observer.read_next(&run.transcript)).collect()
    }

    /// How many lines were typed before the first move was asked for.
    pub fn opening(&self, run: &ScenarioRun) -> Option<usize> {
        self.read(run)
            .iter()
            .position(|seen| seen.next == Next::AsksForAMove)
    }

    /// For a game that is still being played.
    pub fn observer(&self, spec: Spec, opponent: Opponent) -> Observer<'_> {
        Observer {
            reader: self,
            spec,
            has_a_computer: opponent != Opponent::Person,
            step: 0,
            seen: HashSet::new(),
            menu: HashSet::new(),
            label: None,
            mover: None,
        }
    }
}

pub struct Observer<'a> {
    reader: &'a Reader,
    spec: Spec,
    has_a_computer: bool,
    step: usize,
    /// The shapes of all lines so far, and of the prompts before the first move.
    seen: HashSet<String>,
    menu: HashSet<String>,
    /// The number of the first player to be asked for a move, once one has been.
    label: Option<i64>,
    mover: Option<i64>,
}

impl Observer<'_> {
    pub fn read_next(&mut self, game: &Transcript) -> Observation {
        let (reader, (printed, report)) = (self.reader, own_words(game, self.step));
        let reply = reader.reply(printed);
        let mut new = Vec::from_iter(0..reply.lines.len());
        new.retain(|&index| !self.seen.contains(&reply.shapes[index]));
        (self.seen).extend(new.iter().map(|&index| reply.shapes[index].clone()));
        let (next, mover) = (self.next(game, &reply), reply.mover);

        let (mut lines, mut takes) = (Cow::from(&reply.lines), Vec::new());
        if self.has_a_computer {
            for line in lines.to_mut() {
                pronouns::against_a_computer(line, self.label.unwrap_or(PERSON));
            }
            // The prompt is the person's.
            let has_a_prompt = next == Next::AsksForAMove && !printed.ends_with('\n');
            let statements = &lines[..lines.len() - usize::from(has_a_prompt)];
            takes.extend(statements.iter().filter_map(|line| self.stated_take(line)));
        }
        let mut news = Vec::from_iter(new.iter().map(|&index| lines[index].clone()));
        if !self.has_a_computer {
            pronouns::between_people(&mut news, self.mover);
        }
        (self.step, self.mover) = (self.step + 1, mover.or(self.mover));
        Observation {
            piles: reply.piles.clone(),
            numbers: lines.iter().flatten().filter_map(Token::number).collect(),
            mover,
            named: lines.iter().flatten().filter_map(Token::player).collect(),
            takes,
            result: result::announced(&news, &reader.taught),
            news,
            says_game_over: lines.iter().any(|line| is_game_over(line)),
            crash: (!report.is_empty()).then(|| text::plain(report).trim_matches('\n').into()),
            next,
            last_line: text::last_line(printed).into(),
        }
    }

    fn next(&mut self, game: &Transcript, reply: &Reply) -> Next {
        let (lines, shape) = (&reply.lines, &reply.prompt);
        let (prompt, has_begun) = (prompts::prompt(lines), self.label.is_some());
        let next = if !game.waits_after(self.step) {
            Next::Stops(game.ending)
        } else if (lines.is_empty() || !has_begun) && self.holds_back(game, prompt) {
            Next::HoldsItsQuestionBack
        } else if lines.is_empty() {
            Next::WaitsInSilence
        } else if prompts::pauses(prompt) {
            Next::Pauses
        } else if self.reader.move_prompts.contains(shape) {
            Next::AsksForAMove
        } else if prompts::offers_another_game(prompt) {
            Next::OffersAnotherGame
        } else if has_begun && !self.menu.contains(shape) && prompts::asks_to_take(prompt) {
            Next::AsksForAMove
        } else {
            Next::AsksSomethingElse
        };
        if !has_begun && next == Next::AsksForAMove {
            self.label = Some(label(lines));
        } else if !has_begun {
            self.menu.insert(shape.clone());
        }
        next
    }

    /// Whether nothing was asked here, and the reply to a move starts with a question never shown.
    fn holds_back(&self, game: &Transcript, prompt: &[Token]) -> bool {
        let (printed, Some(typed)) = (&game.printed[self.step], game.typed.get(self.step)) else {
            return false;
        };
        let has_asked = printed.ends_with(|c| c != '\n') || prompts::is_question(prompt);
        let is_a_move = matches!(self.spec.classify(self.spec.start(), typed), Move::Legal(_));
        let (first, _) = game.printed[self.step + 1]
            .split_once('\n')
            .unwrap_or_default();
        let first = tokens::lines(first).concat();
        !has_asked
            && is_a_move
            && prompts::is_question(&first)
            && !self.seen.contains(&tokens::shape(&first))
    }

    /// The first number after the computer's name, in a line about taking, if that is no pile.
    fn stated_take(&self, line: &Line) -> Option<i64> {
        let start = line
            .iter()
            .position(|token| token.player() == Some(COMPUTER))?;
        let own = line[start..]
            .split(|token| token.player() == Some(PERSON))
            .next()?;
        let (place, number) = places::numbers(&[own.to_vec()]).into_iter().next()?;
        (has(own, &[Took]) && !self.reader.pile_places.contains(&place)).then_some(number)
    }
}

/// What the program calls the person at the first prompt. A computer may start and be Player 2.
fn label(lines: &[Line]) -> i64 {
    let last_two = lines
        .iter()
        .filter(|line| !line.iter().all(Token::is_mark))
        .rev()
        .take(2);
    let mut labels = last_two.enumerate().filter_map(|(back, line)| {
        let named = line.iter().rev().find_map(Token::player)?;
        let is_the_computers = back > 0 && has(line, &[Took, Computer]);
        Some(if is_the_computers { 3 - named } else { named })
    });
    labels.next().unwrap_or(PERSON)
}

/// Whether a line is `Game over` and no more, and so no reminder of the rules.
fn is_game_over(line: &[Token]) -> bool {
    line.iter().filter(|token| !token.is_mark()).count() == 2
        && has(line, &[Game])
        && has(line, &[Over])
}
