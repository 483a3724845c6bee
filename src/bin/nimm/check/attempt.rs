//! Tells an attempt at an extension from a faulty ordinary game.

use super::Outcome;
use crate::course::{HouseRules, Model, Opponent, Requirement, Setup, Step};
use crate::reading::{self, Meaning};
use crate::referee::{Finding, Level, ScenarioResult};
use crate::text;

/// What is known of one program's attempt at one extension.
pub struct Attempt<'a> {
    change: Change,
    setup: Setup,
    /// The program's outcome in the games of stage 4.
    usual: &'a Outcome,
    is_in_the_code: bool,
}

/// What an extension changes in the ordinary game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    OpeningQuestion,
    Computer,
    ExtraTurn,
    LargerTake,
    /// Started in the usual way, it differs at most in refusing more than is left.
    LastStones,
}

impl<'a> Attempt<'a> {
    pub fn at(extension: &Step, rules: HouseRules, usual: &'a Outcome, code: &str) -> Attempt<'a> {
        let setup = extension.setups[0].under(rules);
        let ordinary = Step::last_stage().setups[0].under(rules);
        let change = if !setup.opening.is_empty() {
            Change::OpeningQuestion
        } else if setup.opponent != Opponent::Person {
            Change::Computer
        } else if setup.spec.pile.go_again {
            Change::ExtraTurn
        } else if setup.spec.max_take() > ordinary.spec.max_take() {
            Change::LargerTake
        } else {
            Change::LastStones
        };
        let code = code.replace(' ', "");
        Attempt {
            change,
            setup,
            usual,
            is_in_the_code: extension.signs.iter().any(|sign| code.contains(sign)),
        }
    }

    /// Whether the program says that it makes this change: in its code, or in what it prints.
    fn is_declared(&self) -> bool {
        let largest = self.setup.spec.max_take().to_string();
        let offers_it = |game: &ScenarioResult| text::has_word(&game.actual.printed[0], &largest);
        self.is_in_the_code
            || match self.change {
                Change::OpeningQuestion => {
                    self.usual.has(|it| matches!(it, Finding::Question { .. }))
                }
                Change::Computer => self.names_a_computer(),
                Change::LargerTake => self.usual.games.iter().any(offers_it),
                Change::ExtraTurn | Change::LastStones => false,
            }
    }

    /// Whether the usual games went wrong as this change would make them.
    fn has_its_effect(&self) -> bool {
        use Finding::*;
        self.usual.has(|finding| match (self.change, finding) {
            (Change::LargerTake, AcceptsInvalid { took, .. }) => *took > 2,
            (Change::Computer, WrongPile { .. })
            | (Change::ExtraTurn, TurnDoesNotChange { .. }) => true,
            _ => false,
        })
    }

    /// Whether this change may be why the program fails stage 4. A take of 3 must be on offer,
    /// because a slip in a condition lets it through too.
    pub fn may_be_meant(&self) -> bool {
        self.usual.level() == Level::None
            && (self.is_declared() || self.has_its_effect() && self.change != Change::LargerTake)
    }

    /// The higher this is, the more the program looks like an attempt at this extension.
    pub fn likeness(&self) -> [bool; 4] {
        [
            self.is_declared() || self.has_its_effect(),
            self.names_a_computer() == (self.setup.opponent != Opponent::Person),
            self.change == Change::LastStones,
            self.change != Change::OpeningQuestion,
        ]
    }

    /// The stage that a failed attempt earns, or `None` if the program makes no attempt. `own` is
    /// its outcome in the extension's games.
    ///
    /// A slip in the new rule can spoil the turns and the winner, or crash the program, so those
    /// mistakes cost only the extension. None of them changes that a wrong number is asked for again.
    pub fn stage_shown(&self, own: &Outcome) -> Option<&'static Step> {
        use Finding::*;
        let does_not_ask_again = |game: &ScenarioResult| {
            matches!(
                game.finding,
                Some(NoValidation { .. } | AsksOnlyOnce { .. } | QuitsOnInvalid { .. })
            ) && !self.reaches_the_last_stones(game)
        };
        let stage = if own.games.iter().any(does_not_ask_again) {
            &Step::numbered()[1]
        } else {
            Step::last_stage()
        };
        self.is_made(own).then_some(stage)
    }

    pub fn is_made(&self, own: &Outcome) -> bool {
        use Finding::*;
        if self.change == Change::LastStones {
            return self.fails_only_to_refuse(own);
        }
        let plays =
            |outcome: &Outcome, moves| outcome.games.iter().any(|it| self.piles(it).len() > moves);
        // Only a computer's move changes how the pile is counted.
        let miscounts = own.has(|it| matches!(it, WrongPile { .. }));
        if self.is_declared() {
            return plays(own, 1) && (!miscounts || self.change == Change::Computer);
        }
        // A turn that never changes does not get as far as a third move, under either rule.
        let gets_going = plays(own, 3) || self.change == Change::ExtraTurn && plays(self.usual, 3);
        self.has_its_effect() && gets_going && !miscounts && !own.has(|it| *it == NoComputer)
    }

    /// Whether every mistake comes where a take has to be refused at the end of the pile.
    fn fails_only_to_refuse(&self, own: &Outcome) -> bool {
        use Finding::*;
        let spec = self.setup.spec;
        let is_such_a_slip = |game: &ScenarioResult| {
            let typed = &game.actual.typed;
            let is_too_many = |(model, line): (&Model, &String)| {
                line.parse()
                    .is_ok_and(|it: i64| it > model.stones && it <= spec.max_take())
            };
            match game.finding {
                Some(RefusesLegal { stones, .. }) => stones <= spec.max_take(),
                _ => spec.follow(typed).iter().zip(typed).any(is_too_many),
            }
        };
        let tries_to_refuse = |game: &ScenarioResult| {
            !matches!(
                game.finding,
                Some(AcceptsOverdraw { .. } | OverdrawNeverEnds { .. } | OverdrawNoWinner { .. })
            )
        };
        let failed = || own.games.iter().filter(|game| game.level == Level::None);
        spec.requirement == Requirement::NoOverdraw
            && failed().all(is_such_a_slip)
            && failed().any(tries_to_refuse)
    }

    fn reaches_the_last_stones(&self, game: &ScenarioResult) -> bool {
        let largest = self.setup.spec.max_take();
        self.piles(game).iter().any(|&stones| stones <= largest)
    }

    /// The first pile, and the pile after each move that was typed before the mistake.
    fn piles(&self, game: &ScenarioResult) -> Vec<i64> {
        let moves = game.actual.typed.get(self.setup.opening.len()..);
        let models = self.setup.spec.follow(moves.unwrap_or_default());
        let mut piles = Vec::from_iter(models.iter().map(|model| model.stones));
        piles.dedup();
        piles
    }

    fn names_a_computer(&self) -> bool {
        let names_it =
            |game: &ScenarioResult| reading::mentions(&game.actual.screen(), Meaning::Computer);
        self.usual.games.iter().any(names_it)
    }
}
