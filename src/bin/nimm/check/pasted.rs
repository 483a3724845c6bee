//! Fits pasted games to a stage, and notes what they leave unshown.

use super::outcome::Unshown;
use crate::course::{Move, Opponent, Requirement, Scenario, ScenarioRun, Setup};
use crate::reading::{Reader, Taught};
use crate::referee::{Finding, ScenarioResult};
use crate::submission::pasted::CTRL_C;
use crate::transcript::Transcript;

pub fn played(setups: &[Setup], transcripts: &[Transcript]) -> Vec<ScenarioRun> {
    let fit = |number: usize, transcript: &Transcript, opening: usize| {
        // Wrong answers to the menu come before the right ones.
        let (answers, moves) = transcript.typed.split_at(opening);
        let is_chosen = |setup: &&Setup| {
            answers[opening.saturating_sub(setup.opening.len())..]
                .iter()
                .eq(setup.opening)
        };
        let setup = *setups.iter().find(is_chosen).unwrap_or(&setups[0]);
        let scenario = Scenario::new(format!("pasted_{number}"), setup, moves.to_vec());
        ScenarioRun {
            scenario,
            opening,
            transcript: transcript.clone(),
        }
    };
    let whole: Vec<ScenarioRun> = (1..)
        .zip(transcripts)
        .map(|(number, game)| fit(number, game, 0))
        .collect();
    let reader = Reader::learn(&whole, &Taught::default());
    (1..)
        .zip(&whole)
        .map(|(number, run)| fit(number, &run.transcript, reader.opening(run).unwrap_or(0)))
        .collect()
}

/// A game that was right until it was given up says nothing against the others.
pub fn leave_out_abandoned(judged: &mut Vec<ScenarioResult>, played: &[ScenarioRun]) {
    let is_abandoned = |(game, run): (&ScenarioResult, &ScenarioRun)| match game.finding {
        Some(Finding::Unfinished) => {
            run.transcript.printed[run.transcript.last_step()].ends_with(CTRL_C)
        }
        Some(Finding::NonNumber { .. }) => game.actual.last_step() == run.transcript.last_step(),
        _ => false,
    };
    let abandoned: Vec<bool> = judged.iter().zip(played).map(is_abandoned).collect();
    if abandoned.contains(&false) {
        let mut abandoned = abandoned.into_iter();
        judged.retain(|_| abandoned.next() == Some(false));
    }
}

pub fn unshown(games: &[ScenarioRun]) -> Vec<Unshown> {
    let setup = games[0].scenario.setup;
    if games[0].transcript.typed.is_empty() {
        return Vec::new();
    }
    if setup.opponent != Opponent::Person {
        return vec![Unshown::ComputerElsewhere];
    }
    let (mut longest_run, mut overdraws, mut last_takers) = (0, false, Vec::new());
    for ScenarioRun { scenario: game, .. } in games {
        let spec = game.setup.spec;
        let models = spec.follow(&game.moves);
        let turns = || {
            models
                .iter()
                .zip(&game.moves)
                .take_while(|(model, _)| !model.is_over())
        };
        let mut run = 0;
        for (&model, typed) in turns() {
            run = if spec.classify(model, typed) == Move::Illegal {
                run + 1
            } else {
                0
            };
            longest_run = longest_run.max(run);
            let largest = if spec.requirement < Requirement::Validation {
                i64::MAX
            } else {
                spec.max_take()
            };
            overdraws |= typed
                .parse()
                .is_ok_and(|taken: i64| taken > model.stones && taken <= largest);
        }
        last_takers.extend(turns().last().map(|(model, _)| model.mover));
    }
    last_takers.dedup();
    let requirement = setup.spec.requirement;
    let gaps = [
        (
            Unshown::AskingAgain,
            requirement >= Requirement::Validation && longest_run == 0,
        ),
        (
            Unshown::AskingAgainTwice,
            requirement >= Requirement::Validation && longest_run < 2,
        ),
        (Unshown::Overdraw, !overdraws),
        (
            Unshown::OtherWinner,
            requirement >= Requirement::Winner && last_takers.len() < 2,
        ),
    ];
    gaps.into_iter()
        .filter(|(_, is_gap)| *is_gap)
        .map(|(gap, _)| gap)
        .collect()
}
