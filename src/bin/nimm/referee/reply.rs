//! One reply of a program, and the questions that a referee puts to it.

use std::collections::BTreeMap;

use nimm::game::Player;
use nimm::pile::LastStone;

use super::{Finding, crash};
use crate::course::{ScenarioRun, Spec};
use crate::reading::result::{self, Announced};
use crate::reading::tokens::{self, Line, Token};
use crate::reading::{Reader, meaning};
use crate::text;
use crate::transcript::Transcript;

/// Says which player a token stands for, if any.
pub type Who<'a> = &'a dyn Fn(&Token) -> Option<Player>;

/// A whole game, cut into lines once.
pub struct Dialogue<'a> {
    pub game: &'a Transcript,
    opening: usize,
    steps: Vec<Vec<Line>>,
    /// For each shape of line, the step that first printed it.
    first_steps: BTreeMap<Line, usize>,
}

#[derive(Clone, Copy)]
pub struct Reply<'a> {
    game: &'a Transcript,
    pub step: usize,
    pub lines: &'a [Line],
    /// The replies before the first move's question, and those since.
    menu: &'a [Vec<Line>],
    earlier: &'a [Vec<Line>],
    first_steps: &'a BTreeMap<Line, usize>,
}

impl<'a> Dialogue<'a> {
    pub fn new(played: &'a ScenarioRun, reader: &Reader) -> Dialogue<'a> {
        let (game, opening) = (&played.transcript, played.opening);
        let own_lines = |step| reader.lines(crash::split_crash(game, step).0);
        let steps: Vec<Vec<Line>> = (0..game.printed.len()).map(own_lines).collect();
        let mut first_steps = BTreeMap::new();
        for (step, lines) in steps.iter().enumerate() {
            for line in lines {
                first_steps.entry(tokens::shape(line)).or_insert(step);
            }
        }
        Dialogue {
            game,
            opening,
            steps,
            first_steps,
        }
    }

    pub fn reply(&self, step: usize) -> Reply<'_> {
        let (menu, earlier) = self.steps[..step].split_at(self.opening.min(step));
        Reply {
            game: self.game,
            step,
            lines: &self.steps[step],
            menu,
            earlier,
            first_steps: &self.first_steps,
        }
    }
}

impl Reply<'_> {
    pub fn waits(&self) -> bool {
        self.game.waits_after(self.step)
    }

    pub fn prompt(&self) -> &[Token] {
        self.lines.last().map_or(&[], Vec::as_slice)
    }

    pub fn has_prompt_of(&self, other: &[Line]) -> bool {
        other
            .last()
            .is_some_and(|prompt| tokens::shape(prompt) == tokens::shape(self.prompt()))
    }

    /// Whether the last of the opening answers was typed at this same prompt.
    pub fn began_in_the_menu(&self) -> bool {
        self.menu
            .last()
            .is_some_and(|lines| self.has_prompt_of(lines))
    }

    pub fn mentions(&self, number: i64) -> bool {
        let mut tokens = self.lines.iter().flatten();
        tokens.any(|token| token.value() == Some(number))
    }

    /// The lines that no ordinary turn prints. `Player 1 took 2` says nothing of the result.
    pub fn new_lines(&self) -> Vec<Line> {
        let is_new = |line: &&Line| self.first_steps[&tokens::shape(line)] == self.step;
        self.lines.iter().filter(is_new).cloned().collect()
    }

    /// Whether the program waits for another move, and not for another game or a last key.
    pub fn asks_for_a_move(&self) -> bool {
        let asked_in = |steps: &[Vec<Line>]| steps.iter().any(|lines| self.has_prompt_of(lines));
        self.waits()
            && (asked_in(self.earlier)
                || !asked_in(self.menu) && meaning::asks_to_take(self.prompt()))
            && !meaning::offers_another_game(&self.new_lines())
    }

    /// Whether the program takes the game to be over.
    pub fn ends_the_game(&self, who: Who) -> bool {
        let closes = || {
            let new_lines = self.new_lines();
            meaning::offers_another_game(&new_lines)
                || result::announced(&new_lines, who) != Announced::Nothing
        };
        !self.waits() || !self.asks_for_a_move() && closes()
    }

    /// Whether the reply says outright that somebody has won, or lost.
    pub fn declares_a_winner(&self, who: Who) -> bool {
        let mut lines = self.new_lines();
        lines.retain(|line| meaning::declares_a_result(line));
        result::announced(&lines, who) != Announced::Nothing
    }

    /// Fails unless the last words of a game name its true winner.
    pub fn names(&self, winner: Player, spec: Spec, who: Who) -> Result<(), Finding> {
        let lines = self.new_lines();
        let mentions = |token| who(token).is_some();
        let finding = match result::announced(&lines, who) {
            Announced::Winner(named) if named == winner => return Ok(()),
            Announced::OnlyLoser(named) if named != winner => Finding::OnlyLoser,
            Announced::Nothing if lines.iter().flatten().any(mentions) => {
                let printed = text::plain(&self.game.printed[self.step]);
                let line = text::shorten(text::last_line(&printed).trim(), 200);
                Finding::UnreadEnding { line }
            }
            Announced::Nothing => Finding::NoWinner,
            Announced::NoSuchPlayer(shown) => Finding::NoSuchWinner { shown },
            _ => Finding::WrongWinner {
                last_stone_wins: spec.pile.last_stone == LastStone::Wins,
            },
        };
        Err(self.crash_report().unwrap_or(finding))
    }

    /// A crash that the runtime reported. An exit code alone does not count.
    pub fn crash_report(&self) -> Option<Finding> {
        crash::at_step(self.game, self.step, true)
    }

    /// Fails if the program had to be stopped here, or waits without having printed a word.
    pub fn is_sound(&self) -> Result<(), Finding> {
        let silence = || match self.lines {
            [] => crash::hidden_prompt(self.game, self.step),
            _ => None,
        };
        crash::limit_hit(self.game, self.step)
            .or_else(silence)
            .map_or(Ok(()), Err)
    }
}
