//! Follows a game between two people move by move, and stops at the first thing that is wrong.

use nimm::game::Player;

use super::reply::{Dialogue, Reply};
use super::ruling::Ruling;
use super::{Finding, crash};
use crate::course::{Model, Move, Requirement, ScenarioRun, Spec};
use crate::reading::tokens::Token;
use crate::reading::{self, Reader, meaning, number, places, vocabulary as words};
use crate::transcript::Ending;

pub fn rule_on(played: &ScenarioRun, reader: &Reader) -> Ruling {
    if let Some((step, finding)) = crash::at_the_start(played) {
        return Ruling::new(step, Some(finding));
    }
    let dialogue = Dialogue::new(played, reader);
    let mut referee = Referee {
        dialogue: &dialogue,
        reader,
        spec: played.spec(),
        reply: dialogue.reply(played.opening),
        model: played.spec().start(),
        refused: Vec::new(),
        pile_was_shown: true,
        refused_open_move: None,
    };
    let finding = referee
        .follow()
        .err()
        .map(|found| referee.unless_paused(found));
    Ruling {
        refused_open_move: referee.refused_open_move,
        ..Ruling::new(referee.reply.step, finding)
    }
}

struct Referee<'a> {
    dialogue: &'a Dialogue<'a>,
    reader: &'a Reader,
    spec: Spec,
    reply: Reply<'a>,
    model: Model,
    /// The answers that had to be refused on this turn.
    refused: Vec<&'a str>,
    pile_was_shown: bool,
    refused_open_move: Option<usize>,
}

/// Names the players. At the end of a game, `the other player` is the one who did not just move.
fn who(taker: Player) -> impl Fn(&Token) -> Option<Player> {
    move |token| reading::seat(token).or(token.is(words::THE_OTHER).then_some(taker.other()))
}

impl<'a> Referee<'a> {
    fn follow(&mut self) -> Result<(), Finding> {
        self.first_turn()?;
        for typed in &self.dialogue.game.typed[self.reply.step..] {
            self.reply = self.dialogue.reply(self.reply.step + 1);
            self.reply.is_sound()?;
            let taken = match self.spec.classify(self.model, typed) {
                Move::Legal(taken) => taken,
                Move::Open(taken) if self.took_open_move(taken) => taken,
                refused => {
                    if refused != Move::Illegal {
                        self.refused_open_move.get_or_insert(self.reply.step);
                    }
                    self.refusal(typed)?;
                    continue;
                }
            };
            let before = self.model;
            self.model = self.spec.after(before, taken);
            if self.model.is_over() {
                return self.end(before, taken);
            }
            if self.reply.ends_the_game(&reading::seat) {
                return self.early_end();
            }
            self.next_turn(before, taken)?;
        }
        Err(Finding::Unfinished)
    }

    fn first_turn(&self) -> Result<(), Finding> {
        let expected = self.model.stones;
        crash::hidden_prompt(self.dialogue.game, self.reply.step).map_or(Ok(()), Err)?;
        match self.pile() {
            Some(shown) if shown < expected && self.reply.began_in_the_menu() => {
                Err(Finding::OtherMenu)
            }
            Some(shown) if shown != expected => Err(Finding::WrongStart { expected, shown }),
            _ => self.names_the_mover(None),
        }
    }

    fn next_turn(&mut self, before: Model, taken: i64) -> Result<(), Finding> {
        let (stones, shown) = (self.model.stones, self.pile());
        self.did_not_ignore(before, taken)?;
        // Some right programs show the pile once a round, or have other words for a small one.
        let is_shown = shown.is_some() || stones <= 2 || self.reply.mentions(stones);
        match shown {
            Some(shown) if shown != stones => return Err(self.wrong_pile(shown)),
            _ if !is_shown && !self.pile_was_shown => return Err(Finding::NoPile),
            _ => self.pile_was_shown = is_shown,
        }
        self.names_the_mover(Some(before))?;
        self.refused.clear();
        self.names_no_result_yet()
    }

    fn names_no_result_yet(&self) -> Result<(), Finding> {
        let stones = self.model.stones;
        if self.spec.requirement >= Requirement::Winner
            && self.reply.declares_a_winner(&reading::seat)
        {
            Err(Finding::EarlyWinner { stones })
        } else if self
            .reply
            .lines
            .iter()
            .any(|line| meaning::says_game_over(line))
        {
            Err(Finding::EarlyGameOver { stones })
        } else {
            Ok(())
        }
    }

    fn names_the_mover(&self, before: Option<Model>) -> Result<(), Finding> {
        if self.spec.requirement < Requirement::Turns {
            return Ok(());
        }
        let (expected, left) = (self.model.mover, self.model.stones);
        let last_named = || {
            places::players(self.reply.lines)
                .pop()
                .map(|(_, player)| player)
        };
        let shown = self.mover().or_else(last_named).ok_or(Finding::NoPlayer)?;
        if shown == number(expected) {
            return Ok(());
        }
        if !self.refused.is_empty() && self.reader.turns_are_right {
            let typed = self.typed();
            return Err(Finding::InvalidLosesTurn { typed });
        }
        Err(match before.map(|before| before.mover) {
            Some(moved) if moved == expected => Finding::NoExtraTurn { left },
            Some(moved) if shown == number(moved) => Finding::TurnDoesNotChange { shown },
            _ => Finding::WrongPlayer { expected, shown },
        })
    }

    /// Fails if the reply to a legal move asks the same player for the same move once more.
    fn did_not_ignore(&self, before: Model, taken: i64) -> Result<(), Finding> {
        let stones = before.stones;
        if self.spec.requirement < Requirement::Turns {
            return Ok(());
        }
        let repeats = match (self.pile(), self.mover()) {
            (Some(pile), mover) => {
                pile == stones && mover.is_none_or(|m| m == number(before.mover))
            }
            (None, _) => {
                let named = places::players(self.reply.lines);
                let is_same = |(_, player): &(_, i64)| *player == number(before.mover);
                named.is_empty() || self.model.mover != before.mover && named.iter().all(is_same)
            }
        };
        if repeats {
            Err(Finding::RefusesLegal { taken, stones })
        } else {
            Ok(())
        }
    }

    /// Judges the reply to an answer that must change nothing.
    fn refusal(&mut self, typed: &'a str) -> Result<(), Finding> {
        self.refused.push(typed);
        let stones = self.model.stones;
        let number_typed = typed.trim().parse::<i32>().map(i64::from).ok();
        let empties_the_pile = number_typed.filter(|&taken| taken >= stones);
        if !self.reply.waits()
            || empties_the_pile.is_some() && self.reply.ends_the_game(&reading::seat)
        {
            return Err(match (self.reply.crash_report(), empties_the_pile) {
                (Some(crash), _) => crash,
                (None, Some(taken)) => self.accepted(taken),
                _ if self.is_cut_off() => Finding::Unfinished,
                _ => Finding::QuitsOnInvalid {
                    typed: self.typed(),
                },
            });
        }
        // `You cannot take 3 stones` may put the typed number where the pile usually stands.
        let changed = self
            .pile()
            .filter(|&shown| shown != stones && Some(shown) != number_typed);
        // A pile that has grown may stand where no pile has been seen before.
        let grown = number_typed
            .filter(|&taken| taken < 0)
            .map(|taken| stones - taken);
        let grown = grown.filter(|&pile| self.turn_has_passed() && self.reply.mentions(pile));
        match changed.or(grown) {
            Some(shown) => Err(self.accepted(stones.saturating_sub(shown))),
            None if self.turn_has_passed() => Err(Finding::InvalidLosesTurn {
                typed: self.typed(),
            }),
            None => self.names_no_result_yet(),
        }
    }

    /// The mistake of a program that took stones for the answer that it had to refuse.
    fn accepted(&self, took: i64) -> Finding {
        let (typed, stones) = (self.typed(), self.model.stones);
        match self
            .refused
            .last()
            .and_then(|last| last.trim().parse().ok())
        {
            Some(taken) if (1..=self.spec.max_take()).contains(&taken) => {
                Finding::AcceptsOverdraw { taken, stones }
            }
            _ if self.refused.len() == 2 => Finding::AsksOnlyOnce { typed, took },
            _ => Finding::AcceptsInvalid { typed, took },
        }
    }

    /// A program that shows its pile seldom may reveal only now that it took a wrong number.
    fn wrong_pile(&self, shown: i64) -> Finding {
        let expected = self.model.stones;
        let extra = expected.saturating_sub(shown);
        if self
            .refused
            .last()
            .is_some_and(|typed| typed.parse() == Ok(extra))
        {
            self.accepted(extra)
        } else {
            Finding::WrongPile { expected, shown }
        }
    }

    fn took_open_move(&self, taken: i64) -> bool {
        let after = self.spec.after(self.model, taken).stones;
        let moved_on = match self.reader.pile(self.reply.lines, after) {
            Some(shown) => shown == after || shown != self.model.stones && shown != taken,
            None => self.turn_has_passed(),
        };
        moved_on || self.reply.ends_the_game(&who(self.model.mover))
    }

    fn end(&self, before: Model, taken: i64) -> Result<(), Finding> {
        let stones = before.stones;
        let overdrawn = taken > stones;
        if self.reply.asks_for_a_move() {
            if !self.reply.declares_a_winner(&reading::seat) {
                if overdrawn {
                    return Err(Finding::OverdrawNeverEnds { taken, stones });
                }
                if !self.reply.mentions(0) {
                    self.did_not_ignore(before, taken)?;
                }
            }
            return Err(Finding::PlaysOn);
        }
        match self.result(before.mover) {
            Err(finding) if overdrawn && finding.leaves_winner_unnamed() => {
                Err(Finding::OverdrawNoWinner { taken, stones })
            }
            result => result,
        }
    }

    /// With one stone left the last move is forced, so a program may play it without asking.
    fn early_end(&self) -> Result<(), Finding> {
        let stones = self.model.stones;
        let result = self.result(self.model.mover);
        let is_forced = stones == 1 && self.spec.requirement >= Requirement::Winner;
        if is_forced && matches!(result, Ok(()) | Err(Finding::OnlyLoser)) {
            return result;
        }
        if let Some(crash) = crash::at_step(self.dialogue.game, self.reply.step, stones == 1) {
            return Err(crash);
        }
        if self.is_cut_off() {
            Err(Finding::Unfinished)
        } else if is_forced && self.pile() == Some(1) && result != Err(Finding::NoWinner) {
            // A program that shows the last stone has not overlooked it.
            result
        } else if stones == 1 {
            Err(Finding::StopsAtOne)
        } else {
            Err(Finding::EndsEarly { stones })
        }
    }

    /// Judges the last words of a game in which `taker` has taken the last stone.
    fn result(&self, taker: Player) -> Result<(), Finding> {
        if self.spec.requirement < Requirement::Winner {
            return self.reply.crash_report().map_or(Ok(()), Err);
        }
        self.reply
            .names(self.spec.winner(taker), self.spec, &who(taker))
    }

    /// What seems to be missing may only be waiting behind `Press Enter to continue`.
    fn unless_paused(&self, finding: Finding) -> Finding {
        use Finding::{NoPile, NoPlayer, NoWinner, RefusesLegal};
        let is_missing = matches!(finding, RefusesLegal { .. } | NoPile | NoPlayer | NoWinner);
        if is_missing && self.reply.waits() && meaning::pauses(self.reply.prompt()) {
            crash::question(self.dialogue.game, self.reply.step)
        } else {
            finding
        }
    }

    /// Pasted text that stops without a winner may simply have been copied short.
    fn is_cut_off(&self) -> bool {
        self.dialogue.game.ending == Ending::Unknown
            && !self.reply.declares_a_winner(&reading::seat)
    }

    fn turn_has_passed(&self) -> bool {
        let is_other = |shown| shown != number(self.model.mover);
        self.spec.requirement >= Requirement::Turns && self.mover().is_some_and(is_other)
    }

    fn pile(&self) -> Option<i64> {
        self.reader.pile(self.reply.lines, self.model.stones)
    }

    fn mover(&self) -> Option<i64> {
        self.reader.mover(self.reply.lines, self.model.mover)
    }

    fn typed(&self) -> String {
        let shown = self
            .refused
            .iter()
            .map(|&line| if line.is_empty() { "⏎" } else { line });
        shown.collect::<Vec<_>>().join(", ")
    }
}
