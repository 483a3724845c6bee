//! Tells an attempt at an extension from a faulty ordinary game.
//!
//! `usual` is always the program's outcome in the games of stage 4.

use super::Outcome;
use crate::course::{HouseRules, Opponent, Requirement, Setup, Step};
use crate::reading::{self, Meaning};
use crate::referee::{Finding, Level, ScenarioResult};

/// What an extension changes in the ordinary game.
pub struct Change {
    kind: ChangeKind,
    setup: Setup,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ChangeKind {
    OpeningQuestion,
    Computer,
    ExtraTurn,
    LargerTake,
    /// Started in the usual way, it differs at most in refusing more than is left.
    LastStones,
}

impl Change {
    pub fn of(extension: &Step, rules: HouseRules) -> Change {
        let setup = extension.setups[0].under(rules);
        let usual = Step::last_stage().setups[0].under(rules);
        let kind = if !setup.opening.is_empty() {
            ChangeKind::OpeningQuestion
        } else if setup.opponent != Opponent::Person {
            ChangeKind::Computer
        } else if setup.spec.pile.go_again {
            ChangeKind::ExtraTurn
        } else if setup.spec.max_take() > usual.spec.max_take() {
            ChangeKind::LargerTake
        } else {
            ChangeKind::LastStones
        };
        Change { kind, setup }
    }

    /// Whether the usual games went wrong as this change would make them.
    fn may_explain(&self, usual: &Outcome) -> bool {
        use Finding::*;
        let has_computer = self.kind == ChangeKind::Computer && names_a_computer(usual);
        usual.has(|finding| match (self.kind, finding) {
            (ChangeKind::OpeningQuestion, Question { .. }) => true,
            (ChangeKind::Computer, WrongPile { .. }) => true,
            (ChangeKind::ExtraTurn, TurnDoesNotChange { .. }) => true,
            (ChangeKind::LargerTake, AcceptsInvalid { took, .. }) => *took > 2,
            _ => has_computer,
        })
    }

    /// Whether the program may make this change on purpose. A larger take must be on offer, because
    /// a slip in a condition lets it through too.
    pub fn is_announced(&self, usual: &Outcome) -> bool {
        let largest = self.setup.spec.max_take().to_string();
        let offers_it = |game: &ScenarioResult| {
            let mut numbers = game.actual.printed[0].split(|c: char| !c.is_ascii_digit());
            numbers.any(|number| number == largest)
        };
        self.may_explain(usual)
            && (self.kind != ChangeKind::LargerTake || usual.games.iter().any(offers_it))
    }

    /// The higher this is, the more the program looks like an attempt at this extension.
    pub fn likeness(&self, usual: &Outcome) -> [bool; 3] {
        [
            self.may_explain(usual),
            names_a_computer(usual) == (self.setup.opponent != Opponent::Person),
            self.kind == ChangeKind::LastStones,
        ]
    }

    /// The stage that a failed attempt earns, or `None` if the program makes no attempt.
    ///
    /// A slip in the new rule can spoil the pile, the turns and the winner, so those mistakes cost
    /// only the extension. No extension changes that a wrong number is asked for again.
    pub fn stage_shown(&self, usual: &Outcome, own: &Outcome) -> Option<&'static Step> {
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
        self.is_attempted(usual, own).then_some(stage)
    }

    fn is_attempted(&self, usual: &Outcome, own: &Outcome) -> bool {
        use Finding::*;
        let gets_going = |outcome: &Outcome| outcome.games.iter().any(|it| self.gets_going(it));
        match self.kind {
            ChangeKind::LastStones => self.fails_only_to_refuse(own),
            // A turn that never changes gets going under neither rule.
            ChangeKind::ExtraTurn => {
                self.may_explain(usual) && (gets_going(own) || gets_going(usual))
            }
            ChangeKind::Computer if names_a_computer(usual) => true,
            // A program that subtracts twice looks as if somebody else had moved.
            ChangeKind::Computer if own.has(|it| matches!(it, NoComputer | WrongPile { .. })) => {
                false
            }
            _ => self.may_explain(usual) && gets_going(own),
        }
    }

    /// Whether every mistake is in refusing a take at the end of the pile.
    fn fails_only_to_refuse(&self, own: &Outcome) -> bool {
        use Finding::*;
        let is_such_a_slip = |game: &ScenarioResult| {
            matches!(
                game.finding,
                Some(RefusesLegal { .. } | InvalidLosesTurn { .. } | WrongPile { .. })
                    | Some(AcceptsInvalid { .. } | AsksOnlyOnce { .. } | QuitsOnInvalid { .. })
            ) && self.reaches_the_last_stones(game)
        };
        let mut failed = own.games.iter().filter(|game| game.level == Level::None);
        self.setup.spec.requirement == Requirement::NoOverdraw && failed.all(is_such_a_slip)
    }

    /// Whether two moves were played rightly before any mistake.
    fn gets_going(&self, game: &ScenarioResult) -> bool {
        self.piles(game).len() > 3
    }

    fn reaches_the_last_stones(&self, game: &ScenarioResult) -> bool {
        let largest = self.setup.spec.max_take();
        self.piles(game).iter().any(|&stones| stones <= largest)
    }

    /// The first pile, and the pile after each move that was typed.
    fn piles(&self, game: &ScenarioResult) -> Vec<i64> {
        let moves = game.actual.typed.get(self.setup.opening.len()..);
        let models = self.setup.spec.follow(moves.unwrap_or_default());
        let mut piles = Vec::from_iter(models.iter().map(|model| model.stones));
        piles.dedup();
        piles
    }
}

fn names_a_computer(outcome: &Outcome) -> bool {
    let names_it =
        |game: &ScenarioResult| reading::mentions(&game.actual.screen(), Meaning::Computer);
    outcome.games.iter().any(names_it)
}
