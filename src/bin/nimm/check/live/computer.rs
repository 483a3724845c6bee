//! Plays against a program's computer player, whose moves no script can know.

use std::collections::VecDeque;
use std::time::Duration;
use std::{slice, thread};

use anyhow::Result;

use super::{LiveProgram, is_stopped};
use crate::course::{Opponent, Scenario, ScenarioRun, Setup, Step};
use crate::reading::{Reader, Taught};
use crate::referee::generate::Explorer;
use crate::referee::{Finding, Follower, Referee};

/// A random computer may always have a new pile to offer, so its games need an end.
const MOST_GAMES: usize = 10;
/// A random player makes the same moves this often less than once in a million checks.
const REPEATS: usize = 5;
/// A seed from the clock changes each second, and may give the same first move each time.
const CLOCK_SECONDS: usize = 20;

/// A way into a game against the computer, and the game that found it.
struct Way {
    first_game: ScenarioRun,
    reader: Reader,
}

impl LiveProgram {
    pub(super) fn play_computers(
        &self,
        stage: &Step,
        setups: &[Setup],
    ) -> Result<Vec<ScenarioRun>> {
        let mut all: Vec<ScenarioRun> = Vec::new();
        for (index, &setup) in setups.iter().enumerate() {
            if setup.opponent == Opponent::Person || all.last().is_some_and(is_stopped) {
                continue;
            }
            let way = self.find_way(setup)?;
            let start =
                |run: &ScenarioRun| (run.scenario.setup.flags, run.opening_answers().to_vec());
            if all.iter().all(|run| start(run) != start(&way.first_game)) {
                for (number, mut run) in (1..).zip(self.explore(way)?) {
                    run.scenario.name =
                        stage.name_in_setup(&format!("against_computer_{number}"), index);
                    all.push(run);
                }
            }
        }
        Ok(all)
    }

    /// A program may ask fewer questions than the chapter. It then gets the last answers, which
    /// choose the side, unless those lead to no computer.
    fn find_way(&self, setup: Setup) -> Result<Way> {
        if !self.answers.is_empty() {
            return self.try_way(setup, self.answers.clone());
        }
        let answers = Vec::from_iter(setup.opening.iter().map(|it| it.to_string()));
        let usual = self.try_way(setup, answers.clone())?;
        let last = &answers[answers.len() - usual.first_game.opening..];
        if last == usual.first_game.opening_answers() {
            return Ok(usual);
        }
        let other = self.try_way(setup, last.to_vec())?;
        let is_no_way = matches!(
            finding(slice::from_ref(&other.first_game)),
            Some(Finding::OtherMenu | Finding::Question { .. })
        );
        Ok(if is_no_way { usual } else { other })
    }

    /// Types the answers, and then takes one stone at a time. That shows where the menu ends.
    fn try_way(&self, setup: Setup, answers: Vec<String>) -> Result<Way> {
        let ones = vec!["1".to_string(); setup.spec.stones as usize];
        let mut first_game = self.scripted(&Scenario::new(String::new(), setup, ones), answers)?;
        let reader = Reader::learn(slice::from_ref(&first_game), &Taught::default());
        first_game.opening = first_game
            .opening
            .min(reader.opening(&first_game).unwrap_or(usize::MAX));
        Ok(Way { first_game, reader })
    }

    /// Plays until the person has no new move to try: once straight away, and once after wrong answers.
    fn explore(&self, way: Way) -> Result<Vec<ScenarioRun>> {
        let mut runs = vec![way.first_game.clone()];
        for mut explorer in [false, true].map(Explorer::new) {
            for _ in 0..MOST_GAMES {
                let before = explorer.moves_tried();
                if !runs.last().is_some_and(is_stopped) {
                    runs.push(self.play_with(&way, &mut explorer)?);
                }
                if explorer.moves_tried() == before {
                    break;
                }
            }
        }
        let waits = if self.program.may_read_the_clock() {
            CLOCK_SECONDS
        } else {
            0
        };
        for attempt in 0..REPEATS + waits {
            if way.first_game.scenario.setup.opponent != Opponent::Random
                || finding(&runs) != Some(Finding::ComputerNotRandom)
            {
                break;
            }
            thread::sleep(Duration::from_secs((attempt >= REPEATS).into()));
            runs.push(self.play_with(&way, &mut Explorer::new(false))?);
        }
        Ok(runs)
    }

    fn play_with(&self, way: &Way, explorer: &mut Explorer) -> Result<ScenarioRun> {
        let Way { first_game, reader } = way;
        let (setup, opening) = (first_game.scenario.setup, first_game.opening);
        let (mut observer, mut follower) = (
            reader.observer(setup.spec, setup.opponent),
            Follower::new(setup, None),
        );
        let mut lines = VecDeque::from(first_game.opening_answers().to_vec());
        let transcript = self.program.play(setup.flags, &mut |game| {
            let (step, seen) = (game.last_step(), observer.read_next(game));
            if step == opening {
                follower.start(&seen).ok()?;
            } else if step > opening {
                follower.answer(&game.typed[step - 1], &seen).ok()?;
            }
            if lines.is_empty() && step >= opening && !follower.is_over && !follower.model.is_over()
            {
                lines.extend(
                    explorer
                        .turn(setup.spec, follower.model)
                        .iter()
                        .map(i64::to_string),
                );
            }
            lines.pop_front()
        })?;
        Ok(ScenarioRun {
            transcript,
            ..first_game.clone()
        })
    }
}

fn finding(runs: &[ScenarioRun]) -> Option<Finding> {
    Referee::default()
        .rulings(runs)
        .into_iter()
        .find_map(|ruling| ruling.finding)
}
