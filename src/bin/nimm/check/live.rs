//! Plays a stage's games against a running program.

use std::collections::HashMap;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use nimm::pile::{Pile, Solver};

use crate::course::{Opponent, Scenario, ScenarioRun, Setup, Step};
use crate::reading;
use crate::referee::{self, computer};
use crate::submission::Program;
use crate::transcript::Transcript;

type Strategy = fn(&Pile) -> u32;

/// How the check plays against a computer. Together these lead it through most piles, and let each
/// side win. The first is played several times against a random computer.
const STRATEGIES: [(&str, Strategy); 5] = [
    ("against_best", |pile| {
        Solver::default().best_move(pile).unwrap_or(1)
    }),
    ("against_ones", |_| 1),
    ("against_twos", |pile| pile.most().min(2)),
    ("against_a_mix", |pile| 1 + pile.stones() / 2 % pile.most()),
    ("against_worst", |pile| (pile.stones() % 3).max(1)),
];
/// The chance that a random player plays the same game this often is under one in a million.
const RANDOM_REPEATS: usize = 5;

pub struct LiveProgram {
    program: Program,
    answers: Vec<String>,
    /// Stages share games, and a program need not play one twice.
    played: HashMap<(&'static [&'static str], Vec<String>), Transcript>,
}

impl LiveProgram {
    pub fn new(program: Program, answers: &[String]) -> LiveProgram {
        LiveProgram {
            program,
            answers: answers.to_vec(),
            played: HashMap::new(),
        }
    }

    pub fn warnings(&self) -> &[String] {
        &self.program.warnings
    }

    /// Plays these games, and then the stage's computer players. A game that hits a limit is the last.
    pub fn play(&mut self, stage: &Step, games: Vec<Scenario>) -> Result<Vec<ScenarioRun>> {
        let mut all: Vec<ScenarioRun> = Vec::new();
        let is_stopped = |all: &[ScenarioRun]| all.last().is_some_and(referee::is_stopped);
        for (index, &setup) in stage.setups.iter().enumerate() {
            let repeats = match setup.opponent {
                Opponent::Person => continue,
                Opponent::Random => RANDOM_REPEATS,
                Opponent::Perfect => 1,
            };
            let again =
                (1..repeats).map(|n| (format!("{}_{}", STRATEGIES[0].0, n + 1), STRATEGIES[0].1));
            for (name, strategy) in STRATEGIES
                .map(|(name, strategy)| (name.to_string(), strategy))
                .into_iter()
                .chain(again)
            {
                if !is_stopped(&all) {
                    all.push(self.play_computer(
                        stage.name_in_setup(&name, index),
                        setup,
                        strategy,
                    )?);
                }
            }
        }
        // Only a program that asks the chapter's questions can be told to leave its computer out.
        let follows_the_menu = |run: &ScenarioRun| run.opening == run.scenario.setup.opening.len();
        let has_own_menu = !stage.has_snapshots()
            && (!self.answers.is_empty() || !all.iter().all(follows_the_menu));
        for game in games {
            if has_own_menu || is_stopped(&all) {
                break;
            }
            all.push(self.scripted(stage, game)?);
        }
        Ok(all)
    }

    pub fn scripted(&mut self, stage: &Step, game: Scenario) -> Result<ScenarioRun> {
        let opening = self.opening(stage, game.setup);
        let key = (game.setup.flags, [opening.clone(), game.script()].concat());
        let transcript = match self.played.get(&key) {
            Some(known) => known.clone(),
            None => self
                .program
                .play(key.0, |so_far| key.1.get(so_far.typed.len()).cloned())?,
        };
        self.played.insert(key, transcript.clone());
        Ok(ScenarioRun {
            scenario: game,
            opening: opening.len(),
            transcript,
        })
    }

    /// The instructor's answers come first. Where the stage itself opens with a choice, the last
    /// of them stand for its answers, in the order of the stage's setups.
    fn opening(&self, stage: &Step, setup: Setup) -> Vec<String> {
        let own = setup.opening.iter().map(|answer| answer.to_string());
        let choice = stage.setups.iter().position(|known| *known == setup);
        match (self.answers.len().checked_sub(stage.setups.len()), choice) {
            (Some(common), Some(choice)) if !setup.opening.is_empty() => [
                &self.answers[..common],
                &self.answers[common + choice..][..1],
            ]
            .concat(),
            _ => self.answers.iter().cloned().chain(own).collect(),
        }
    }

    fn play_computer(
        &mut self,
        name: String,
        setup: Setup,
        strategy: Strategy,
    ) -> Result<ScenarioRun> {
        let game = Scenario {
            name,
            setup,
            moves: Vec::new(),
            snapshots: Vec::new(),
        };
        let so_far = |transcript: &Transcript, opening| ScenarioRun {
            scenario: game.clone(),
            opening,
            transcript: transcript.clone(),
        };
        let (answers, mut opening) = (&self.answers, 0);
        let transcript = self.program.play(setup.flags, |transcript| {
            let step = transcript.last_step();
            let is_in_menu =
                answers.is_empty() && !reading::asks_for_a_move(&transcript.printed[step]);
            let own = setup
                .opening
                .get(step)
                .filter(|_| is_in_menu)
                .map(|own| own.to_string());
            if let Some(answer) = answers
                .get(step)
                .cloned()
                .or(own)
                .filter(|_| step == opening)
            {
                opening += 1;
                return Some(answer);
            }
            let state = computer::follow(&so_far(transcript, opening));
            // The person's moves must still be checked, on the first turn and at the last stone.
            let too_many = setup.spec.pile.max_take + 1;
            let wrong: &[u32] = if step == opening + state.refused {
                &[too_many, too_many, 0]
            } else if state.pile.stones() == 1 {
                &[2]
            } else {
                &[]
            };
            let take = || {
                wrong
                    .get(state.refused)
                    .copied()
                    .unwrap_or_else(|| strategy(&state.pile))
            };
            state.goes_on().then(|| take().to_string())
        })?;
        Ok(so_far(&transcript, opening))
    }

    /// Whether the computer answers the same moves differently from game to game.
    pub fn computer_varies(&mut self, games: &[ScenarioRun]) -> Result<bool> {
        let (name, strategy) = STRATEGIES[0];
        let alike = games
            .iter()
            .filter(|played| played.scenario.name.starts_with(name));
        let takes: Vec<Vec<u32>> = alike.map(|played| computer::follow(played).takes).collect();
        if takes.iter().any(|other| *other != takes[0]) {
            return Ok(true);
        }
        if self.program.is_seeded() {
            let all: Vec<u32> = games
                .iter()
                .flat_map(|played| computer::follow(played).takes)
                .collect();
            return Ok(all.iter().any(|take| *take != all[0]));
        }
        // C's `srand(time(NULL))` repeats itself within a second, so a last try needs the next ones.
        for _ in 0..2 {
            thread::sleep(Duration::from_secs(1));
            let again = self.play_computer(name.into(), games[0].scenario.setup, strategy)?;
            if computer::follow(&again).takes != takes[0] {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
