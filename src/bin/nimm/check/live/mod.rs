//! Plays a stage's games against a running program.

mod computer;

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{slice, thread};

use anyhow::Result;

use super::scenarios::Scenarios;
use crate::course::{Opponent, Scenario, ScenarioRun, Setup, Step};
use crate::referee::Referee;
use crate::submission::Playable;
use crate::transcript::Transcript;

pub struct LiveProgram {
    pub program: Box<dyn Playable>,
    answers: Vec<String>,
    /// Stages share games, and a program need not play one twice.
    played: HashMap<(&'static [&'static str], Vec<String>), Transcript>,
}

impl LiveProgram {
    pub fn new(program: Box<dyn Playable>, answers: &[String]) -> LiveProgram {
        LiveProgram {
            program,
            answers: answers.to_vec(),
            played: HashMap::new(),
        }
    }

    /// Plays the stage's computer players, and then its games between people.
    pub fn play(&mut self, stage: &Step, scenarios: &Scenarios) -> Result<Vec<ScenarioRun>> {
        let mut runs = self.play_computers(stage, &scenarios.setups)?;
        // Only a program that asks the chapter's questions can be told to leave its computer out.
        let follows_the_menu =
            |run: &ScenarioRun| run.opening_answers().iter().eq(run.scenario.setup.opening);
        let can_leave_it_out =
            scenarios.setups[0].opponent == Opponent::Person || runs.iter().all(follows_the_menu);
        if can_leave_it_out && !runs.last().is_some_and(is_stopped) {
            runs.extend(self.play_scripts(scenarios.games(stage), &scenarios.setups)?);
        }
        Ok(runs)
    }

    /// The first game in which the program has to be stopped is the last.
    pub fn play_scripts(
        &mut self,
        games: Vec<Scenario>,
        setups: &[Setup],
    ) -> Result<Vec<ScenarioRun>> {
        let play =
            |game: &Scenario| self.scripted(game, game.setup.opening_with(&self.answers, setups));
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(games.len()));
        let play_next = || {
            let index = Some(next.fetch_add(1, Ordering::Relaxed))
                .filter(|&it| it < end.load(Ordering::Relaxed))?;
            let run = play(&games[index]);
            if run.as_ref().map_or(true, is_stopped) {
                end.fetch_min(index + 1, Ordering::Relaxed);
            }
            Some((index, run))
        };
        // The first game is played alone: it shows whether the others can be played side by side.
        let mut runs = Vec::from_iter(play_next());
        let play_the_rest = || Vec::from_iter(std::iter::from_fn(play_next));
        thread::scope(|scope| {
            let others = Vec::from_iter(
                (1..self.program.games_at_once()).map(|_| scope.spawn(play_the_rest)),
            );
            runs.extend(play_the_rest());
            runs.extend(
                others
                    .into_iter()
                    .flat_map(|it| it.join().expect("playing does not panic")),
            );
        });
        runs.sort_by_key(|(index, _)| *index);
        runs.truncate(end.into_inner());

        let runs: Vec<ScenarioRun> = runs
            .into_iter()
            .map(|(_, run)| run)
            .collect::<Result<_>>()?;
        for run in &runs {
            let script = [
                run.scenario.setup.opening_with(&self.answers, setups),
                run.scenario.script(),
            ]
            .concat();
            self.played
                .insert((run.scenario.setup.flags, script), run.transcript.clone());
        }
        Ok(runs)
    }

    fn scripted(&self, game: &Scenario, opening: Vec<String>) -> Result<ScenarioRun> {
        let key = (game.setup.flags, [&opening[..], &game.script()].concat());
        let transcript = match self.played.get(&key) {
            Some(known) => known.clone(),
            None => self
                .program
                .play(key.0, &mut |so_far| key.1.get(so_far.typed.len()).cloned())?,
        };
        Ok(ScenarioRun {
            scenario: game.clone(),
            opening: opening.len(),
            transcript,
        })
    }
}

/// Whether the program had to be stopped in this game, and not in something that came after it.
fn is_stopped(run: &ScenarioRun) -> bool {
    run.transcript.ending.hit_a_limit()
        && Referee::default().rulings(slice::from_ref(run))[0]
            .finding
            .is_some()
}
