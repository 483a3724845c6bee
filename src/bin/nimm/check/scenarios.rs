//! The games that a stage is checked with: its snapshots, ours or an instructor's, and those that
//! are generated from its rules.

use anyhow::Result;
use nimm::Lang;

use super::Settings;
use crate::course::{
    HouseRules, Opponent, Recording, Requirement, Scenario, ScenarioRun, Setup, Step,
};
use crate::referee::{Finding, Referee, generate, wording};

const EVERY_MOVE: &str = "every_move";
const WRONG_ANSWERS: &str = "wrong_answers";

pub struct Scenarios {
    /// The stage's setups, under the instructor's rules.
    pub setups: Vec<Setup>,
    /// The games that have names of their own. They have snapshots, if any fit the rules.
    pub known: Vec<Scenario>,
    pub referee: Referee,
}

impl Scenarios {
    /// A stage that the instructor has not recorded under these rules keeps our snapshots.
    pub fn of(stage: &Step, settings: &Settings, lang: Lang) -> Result<Scenarios> {
        let folder = settings.snapshots.as_deref();
        let recording = folder.map_or(Ok(None), |folder| Recording::load(folder, stage, lang))?;
        let mut scenarios = match recording
            .filter(|it| it.rules.agrees_with(settings.rules.or(HouseRules::HANDOUT)))
        {
            Some(recording) => Scenarios::recorded(&recording, stage.setups_under(settings.rules)),
            None => Scenarios::ours(stage, settings.rules),
        };
        scenarios.referee.non_numbers = settings.non_numbers;
        Ok(scenarios)
    }

    pub fn ours(stage: &Step, rules: HouseRules) -> Scenarios {
        let ours = stage.snapshot_scenarios();
        let fit = |game: &Scenario| {
            let mut fitted = game.under(rules);
            if fitted.setup == game.setup {
                return game.clone();
            }
            // Our prompts list the takes, so with other takes there is no wording to ask for.
            if fitted.setup.spec.max_take() == game.setup.spec.max_take() {
                fitted.snapshots = wording::in_each_wording(&fitted, &ours);
            }
            fitted
        };
        Scenarios {
            setups: stage.setups_under(rules),
            known: ours.iter().map(fit).collect(),
            referee: Referee::default(),
        }
    }

    fn recorded(recording: &Recording, setups: Vec<Setup>) -> Scenarios {
        let (wordings, mut referee) = (recording.runs(&setups), Referee::default());
        wordings.iter().for_each(|runs| referee.learn_from(runs));
        referee.ignores_rules = wordings.iter().any(|runs| objection(runs).is_some());

        let mut known: Vec<Scenario> = Vec::new();
        for ScenarioRun { scenario, .. } in wordings.iter().flatten() {
            match known.iter_mut().find(|game| game.name == scenario.name) {
                Some(game) => game.snapshots.extend_from_slice(&scenario.snapshots),
                None => known.push(scenario.clone()),
            }
        }
        // A game that some wording lacks would fail a student who uses that wording.
        known
            .iter_mut()
            .filter(|game| game.snapshots.len() < wordings.len())
            .for_each(|game| game.snapshots.clear());
        // The generated games are compared only where nothing else can judge them.
        known.retain(|game| referee.ignores_rules || !is_generated(&game.name));
        Scenarios {
            setups,
            known,
            referee,
        }
    }

    pub fn has_snapshots(&self) -> bool {
        self.known.iter().any(|game| !game.snapshots.is_empty())
    }

    /// Every game between two people.
    pub fn games(&self, stage: &Step) -> Vec<Scenario> {
        let mut games = self.known.clone();
        let has_people = |(_, setup): &(usize, &Setup)| {
            setup.opponent == Opponent::Person && !self.referee.ignores_rules
        };
        for (index, &setup) in self.setups.iter().enumerate().filter(has_people) {
            let mut own = generated(setup);
            if self.referee.non_numbers {
                let words = ["two", "", "1.5", "1", "x"].map(String::from);
                let ones = vec!["1".to_string(); setup.spec.stones as usize - 1];
                own.push(Scenario::new(
                    "not_a_number".into(),
                    setup,
                    [&words[..], &ones].concat(),
                ));
            }
            games.extend(own.into_iter().map(|game| Scenario {
                name: stage.name_in_setup(&game.name, index),
                ..game
            }));
        }
        games
    }
}

/// The games that make every move.
fn generated(setup: Setup) -> Vec<Scenario> {
    let mut games = Vec::new();
    for (name, wrong_answers) in [(EVERY_MOVE, false), (WRONG_ANSWERS, true)] {
        if !wrong_answers || setup.spec.requirement >= Requirement::Validation {
            let scripts = (1..).zip(generate::games(setup.spec, wrong_answers));
            games
                .extend(scripts.map(|(number, moves)| {
                    Scenario::new(format!("{name}_{number}"), setup, moves)
                }));
        }
    }
    games
}

pub fn is_generated(name: &str) -> bool {
    name.starts_with(EVERY_MOVE) || name.starts_with(WRONG_ANSWERS)
}

/// The first of an instructor's games in which the referee finds fault, with its name.
pub fn objection(recorded: &[ScenarioRun]) -> Option<(String, Finding)> {
    let mut referee = Referee::default();
    referee.learn_from(recorded);
    let mut rulings = recorded.iter().zip(referee.rulings(recorded));
    rulings.find_map(|(run, ruling)| Some((run.scenario.name.clone(), ruling.finding?)))
}
