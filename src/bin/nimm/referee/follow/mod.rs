//! Follows a game's observations with a model, and stops at the first that does not fit.
//!
//! The model is that of the rules, or of the rules with one fault. A finding from here says only
//! what was seen and what was expected.

mod computer;
mod ending;
mod game;
mod wrong_answer;

use nimm::game::Player;

use super::Finding::{self, *};
use super::fault::{Fault, Response, Slip};
use crate::course::{Model, Move, Opponent, Requirement, Setup, Spec};
use crate::reading::{Next, Observation, number};
use crate::transcript::Ending;
use computer::COMPUTER;

pub use game::{Followed, follow};

#[derive(Clone)]
pub struct Follower {
    spec: Spec,
    opponent: Opponent,
    fault: Option<Fault>,
    pub model: Model,
    /// The game has ended as the model says that it does.
    pub is_over: bool,
    /// The answers of this turn that were no legal moves.
    wrong: Vec<String>,
    /// No turn has had such an answer.
    is_plain: bool,
    start_was_shown: bool,
    pile_was_shown: bool,
    /// The moves that the computer made in the last reply, each with the pile that it faced.
    replies: Vec<(i64, i64)>,
    /// The name of the fault, from the first time that it made a difference.
    cause: Option<Finding>,
}

impl Follower {
    pub fn new(setup: Setup, fault: Option<Fault>) -> Follower {
        let (mut model, mut cause) = (setup.spec.start(), None);
        if let Some(Slip::StartsAt(shown)) = fault.map(|it| it.slip) {
            cause = Some(WrongStart {
                expected: model.stones,
                shown,
            });
            model.stones = shown;
        }
        Follower {
            spec: setup.spec,
            opponent: setup.opponent,
            fault,
            model,
            is_over: false,
            wrong: Vec::new(),
            is_plain: true,
            start_was_shown: false,
            pile_was_shown: true,
            replies: Vec::new(),
            cause,
        }
    }

    /// Follows the reply that asks for the first move.
    pub fn start(&mut self, seen: &Observation) -> Result<(), Finding> {
        let expected = self.model.stones;
        self.start_was_shown = seen.piles.contains(&expected);
        let has_fallen = seen.piles.iter().any(|&pile| pile < expected);
        let is_its_doing = self.start_was_shown || seen.named.contains(&number(COMPUTER));
        let is_full = |&pile: &i64| (expected - self.spec.max_take()..=expected).contains(&pile);
        if self.has_a_computer() && (!seen.takes.is_empty() || has_fallen && is_its_doing) {
            if let Some(&shown) = seen.piles.first().filter(|pile| !is_full(pile)) {
                return Err(WrongStart { expected, shown });
            }
            self.model.mover = COMPUTER;
            self.computer_moves(seen)?;
        } else if let Some(shown) = self.other_pile(seen) {
            return Err(WrongStart { expected, shown });
        }
        self.names_the_mover(seen, None)
    }

    /// Follows the reply to a typed line.
    pub fn answer(&mut self, typed: &str, seen: &Observation) -> Result<(), Finding> {
        self.replies.clear();
        let followed = self.respond(typed, seen);
        // What comes after the result is no part of the game.
        let is_done = followed.is_ok() && self.is_over && !seen.news.is_empty();
        match failure(seen) {
            Some(Spins) if is_done => Ok(()),
            Some(Crash { .. }) if is_done && seen.result.is_some() => Ok(()),
            Some(failure) => Err(failure),
            None => followed,
        }
    }

    fn respond(&mut self, typed: &str, seen: &Observation) -> Result<(), Finding> {
        if self.model.is_over() {
            return ending::goes_on_below_zero(seen);
        }
        let kind = self.spec.classify(self.model, typed);
        if let Move::Legal(taken) = kind {
            return self.legal_move(taken, seen);
        }
        self.wrong_answer(typed, kind, seen)
    }

    /// A reply that would fit a refusal, and does not fit the move, is one.
    fn legal_move(&mut self, taken: i64, seen: &Observation) -> Result<(), Finding> {
        let stones = self.model.stones;
        let is_refused = self.spec.requirement >= Requirement::Turns
            && self.asks_again(seen).is_ok()
            && (taken < stones || seen.next == Next::AsksForAMove);
        match self.apply(Response::Takes(taken), seen) {
            Err(_) if is_refused => Err(RefusesLegal { taken, stones }),
            followed => followed,
        }
    }

    fn apply(&mut self, response: Response, seen: &Observation) -> Result<(), Finding> {
        let before = self.model;
        match response {
            Response::Quits => {
                self.is_over = true;
                return check(seen.has_ended(), PlaysOn);
            }
            Response::Passes => self.model.mover = before.mover.other(),
            Response::Takes(taken) => self.model = self.spec.after(before, taken),
        }
        self.wrong.clear();
        self.computer_moves(seen)?;
        if response == Response::Passes && !self.model.is_over() {
            self.asks_again(seen)
        } else if self.model.is_over()
            || seen.has_ended()
            || self.starts_over(seen) && seen.states_a_result()
        {
            self.ending(before, seen)
        } else {
            self.next_turn(before, seen)
        }
    }

    fn next_turn(&mut self, before: Model, seen: &Observation) -> Result<(), Finding> {
        does_not_pause(seen)?;
        let expected = self.model.stones;
        // The computer may say what it took after the pile was shown.
        let is_earlier =
            |shown| !seen.takes.is_empty() && self.replies.iter().any(|&(faced, _)| faced == shown);
        if let Some(shown) = self.other_pile(seen).filter(|&shown| !is_earlier(shown)) {
            return Err(WrongPile { expected, shown });
        }
        // Some right programs show the pile once a round, or have other words for a small one.
        let is_shown = !seen.piles.is_empty() || expected <= 2 || seen.numbers.contains(&expected);
        check(is_shown || self.pile_was_shown, NoPile)?;
        self.pile_was_shown = is_shown;
        self.names_the_mover(seen, Some(before.mover))?;
        self.has_no_result(seen)
    }

    fn names_the_mover(&self, seen: &Observation, moved: Option<Player>) -> Result<(), Finding> {
        if !self.has_turns() {
            return Ok(());
        }
        let (expected, moved) = (number(self.model.mover), moved.map(number));
        let anywhere = seen.named.iter().find(|&&it| it == expected);
        match seen.mover.or(anywhere.or(seen.named.last()).copied()) {
            None => Err(NoPlayer),
            Some(shown) if shown == expected => Ok(()),
            Some(_) if moved == Some(expected) => Err(NoExtraTurn {
                left: self.model.stones,
            }),
            Some(shown) if moved == Some(shown) => Err(TurnDoesNotChange { shown }),
            Some(shown) => Err(WrongPlayer { expected, shown }),
        }
    }

    fn has_no_result(&self, seen: &Observation) -> Result<(), Finding> {
        let stones = self.model.stones;
        let is_early = seen.states_a_result() && self.spec.requirement >= Requirement::Winner;
        check(!is_early, EarlyWinner { stones })?;
        check(!seen.says_game_over, EarlyGameOver { stones })
    }

    /// The pile that the reply shows, if that is not the model's.
    fn other_pile(&self, seen: &Observation) -> Option<i64> {
        let is_right = !self.has_a_computer() && seen.piles.contains(&self.model.stones);
        let shown = seen.piles.last().copied();
        shown.filter(|&shown| !is_right && shown != self.model.stones)
    }

    fn slip(&self, player: Player) -> Option<Slip> {
        self.fault?.of(player)
    }

    fn has_a_computer(&self) -> bool {
        self.opponent != Opponent::Person
    }

    /// A computer's turns pass within one reply, so only people must be named.
    fn has_turns(&self) -> bool {
        self.spec.requirement >= Requirement::Turns && !self.has_a_computer()
    }
}

fn check(holds: bool, otherwise: Finding) -> Result<(), Finding> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// We cannot know what to type at a pause in the middle of a game.
fn does_not_pause(seen: &Observation) -> Result<(), Finding> {
    if seen.next == Next::Pauses {
        Err(question(seen))
    } else {
        Ok(())
    }
}

fn question(seen: &Observation) -> Finding {
    Question {
        asked: seen.quoted(),
    }
}

/// An exit code with no message.
fn silent_crash() -> Finding {
    let message = String::new();
    Crash { message }
}

/// Pasted text that stops without a winner may simply have been copied short.
fn is_cut_off(seen: &Observation) -> bool {
    seen.next == Next::Stops(Ending::Unknown) && !seen.states_a_result()
}

/// What needs no rules to see: a crash, a limit, a prompt that never shows.
pub fn failure(seen: &Observation) -> Option<Finding> {
    Some(match seen.next {
        Next::Stops(Ending::OutOfTime) => Spins,
        Next::Stops(Ending::OutOfOutput) => Floods,
        Next::Stops(Ending::OutOfMemory) => TooMuchMemory,
        Next::WaitsInSilence => NoPrompt,
        Next::HoldsItsQuestionBack => Unflushed,
        _ => Crash {
            message: seen.crash.clone()?,
        },
    })
}
