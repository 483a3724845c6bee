//! Fits pasted games to a stage, and notes what they leave unshown.

mod doubts;

pub use doubts::raise_doubts;

use super::outcome::Unshown;
use crate::course::{Move, Opponent, Requirement, Scenario, ScenarioRun, Step};
use crate::reading;
use crate::transcript::Transcript;

pub fn played(stage: &Step, transcripts: &[Transcript]) -> Vec<ScenarioRun> {
    let fit = |(index, transcript): (usize, &Transcript)| {
        let asks_for_a_move = |printed: &String| reading::asks_for_a_move(printed);
        let opening = transcript
            .printed
            .iter()
            .position(asks_for_a_move)
            .unwrap_or(0);
        let opening = opening.min(transcript.last_step());
        // Wrong answers to the menu come before the right ones.
        let chosen = stage.setups.iter().find(|setup| {
            let start = opening.saturating_sub(setup.opening.len());
            transcript.typed[start..opening].iter().eq(setup.opening)
        });
        let game = Scenario {
            name: format!("pasted_{}", index + 1),
            setup: *chosen.unwrap_or(&stage.setups[0]),
            moves: transcript.typed[opening..].to_vec(),
            snapshots: Vec::new(),
        };
        let transcript = transcript.clone();
        ScenarioRun {
            scenario: game,
            opening,
            transcript,
        }
    };
    transcripts.iter().enumerate().map(fit).collect()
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
