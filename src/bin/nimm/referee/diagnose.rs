//! One game can mislead. Looking at all of them tells which mistake was really made.

use super::Finding::{self, *};
use super::ruling::Ruling;

pub fn reconcile(rulings: &mut [Ruling]) {
    for reread in [zero_was_taken, condition_is_wrong, fault_is_general] {
        let all = rulings.iter().filter_map(|ruling| ruling.finding.clone());
        let all: Vec<Finding> = all.collect();
        for finding in rulings.iter_mut().flat_map(|ruling| &mut ruling.finding) {
            if let Some(truer) = reread(finding, &all) {
                *finding = truer;
            }
        }
    }
}

/// Taking 0 leaves the pile as it was, and so looks like a lost turn.
fn zero_was_taken(finding: &Finding, all: &[Finding]) -> Option<Finding> {
    let InvalidLosesTurn { typed } = finding else {
        return None;
    };
    let is_lost = |m: &Finding| matches!(m, InvalidLosesTurn { typed } if last(typed) != "0");
    let asks_once = all.iter().any(|m| matches!(m, AsksOnlyOnce { .. }));
    let (typed, took) = (typed.clone(), 0);
    if all.iter().any(is_lost) {
        None
    } else if asks_once && typed.contains(',') {
        Some(AsksOnlyOnce { typed, took })
    } else {
        Some(AcceptsInvalid { typed, took })
    }
}

/// If a number is also accepted as a first answer, the condition is wrong, and not the loop.
fn condition_is_wrong(finding: &Finding, all: &[Finding]) -> Option<Finding> {
    let AsksOnlyOnce { typed, took } = finding.clone() else {
        return None;
    };
    let gets_through = accepted_at_once(all).any(|number| number.to_string() == last(&typed));
    gets_through.then_some(AcceptsInvalid { typed, took })
}

/// A fault that showed at one number, or below zero, may be there in every case.
fn fault_is_general(finding: &Finding, all: &[Finding]) -> Option<Finding> {
    match finding.clone() {
        AcceptsInvalid { typed, took } => {
            let any = |test: fn(i64) -> bool| accepted_at_once(all).any(test);
            (any(|n| n <= 0) && any(|n| (1..10).contains(&n)))
                .then_some(NoValidation { typed, took })
        }
        OverdrawNoWinner { .. } => all.iter().find(|m| m.leaves_winner_unnamed()).cloned(),
        _ => None,
    }
}

fn accepted_at_once(all: &[Finding]) -> impl Iterator<Item = i64> {
    all.iter().filter_map(|finding| match finding {
        AcceptsInvalid { typed, .. } => typed.parse().ok(),
        _ => None,
    })
}

fn last(typed: &str) -> &str {
    typed.rsplit(' ').next().unwrap_or(typed)
}

impl Finding {
    /// Whether the game ended without either player being said to win.
    pub fn leaves_winner_unnamed(&self) -> bool {
        matches!(self, NoWinner | NoSuchWinner { .. } | UnreadEnding { .. })
    }

    /// Whether mending `cause` is likely to mend this too, so that naming both would mislead.
    pub fn follows_from(&self, cause: &Finding) -> bool {
        match cause {
            WrongPile { .. } => matches!(
                self,
                StopsAtOne | EndsEarly { .. } | PlaysOn | RefusesLegal { .. }
            ),
            QuitsOnInvalid { .. } => matches!(self, OverdrawNoWinner { .. }),
            NoValidation { .. } => matches!(self, AcceptsOverdraw { .. } | AsksOnlyOnce { .. }),
            Unflushed => matches!(self, NoPlayer | NoPrompt),
            StopsAtOne | EndsEarly { .. } => matches!(self, WrongWinner { .. }),
            PlaysOn => matches!(self, OverdrawNeverEnds { .. }),
            NoExtraTurn { .. } => matches!(self, TurnDoesNotChange { .. }),
            _ => false,
        }
    }
}
