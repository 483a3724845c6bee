//! The games that a stage is tested with: the lines to type, and their snapshots.

use nimm::Lang;

use super::{HouseRules, Move, Opponent, Setup, Spec, Step, snapshot};
use crate::transcript::Transcript;

/// A game to test a program with. Between two people, every line is fixed in advance.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub name: String,
    pub setup: Setup,
    /// What is typed after the opening.
    pub moves: Vec<String>,
    /// The transcripts that count as exact: one for each language, or none.
    pub snapshots: Vec<Transcript>,
}

/// A scenario, and what a program printed in it.
#[derive(Clone, Debug)]
pub struct ScenarioRun {
    pub scenario: Scenario,
    /// How many of the typed lines came before the first move.
    pub opening: usize,
    pub transcript: Transcript,
}

impl ScenarioRun {
    pub fn spec(&self) -> Spec {
        self.scenario.setup.spec
    }

    /// What was typed before the first move.
    pub fn opening_answers(&self) -> &[String] {
        let typed = &self.transcript.typed;
        &typed[..self.opening.min(typed.len())]
    }
}

impl Step {
    /// The game that this step's chapter opens with.
    pub fn sample(&self, lang: Lang) -> Option<Transcript> {
        Some(snapshot::transcript(self.snapshots.first()?, lang))
    }

    /// A computer's moves are its own, so a stage that is about one has no snapshot to match.
    pub fn has_snapshots(&self) -> bool {
        (self.setups.first()).is_some_and(|setup| setup.opponent == Opponent::Person)
    }

    pub fn setups_under(&self, rules: HouseRules) -> Vec<Setup> {
        self.setups.iter().map(|setup| setup.under(rules)).collect()
    }

    /// A snapshot in which a word such as `hint` is typed is only shown, and never played.
    pub fn snapshot_scenarios(&self) -> Vec<Scenario> {
        let snapshots = self.snapshots.iter().filter(|_| self.has_snapshots());
        snapshots
            .filter_map(|path| {
                let both = Lang::BOTH.map(|lang| snapshot::transcript(path, lang));
                Scenario::of(
                    &self.setups,
                    path.rsplit('/').next()?,
                    &both[0].typed,
                    both.to_vec(),
                )
            })
            .filter(|game| game.moves.iter().all(|line| line.parse::<i64>().is_ok()))
            .collect()
    }

    /// A game's name, numbered where the stage has several setups.
    pub fn name_in_setup(&self, name: &str, index: usize) -> String {
        match self.setups.len() {
            1 => name.to_string(),
            _ => format!("{name}_{}", index + 1),
        }
    }
}

impl Scenario {
    pub fn new(name: String, setup: Setup, moves: Vec<String>) -> Scenario {
        Scenario {
            name,
            setup,
            moves,
            snapshots: Vec::new(),
        }
    }

    /// A game from the lines that are typed in it, which begin with the opening of one of the setups.
    pub fn of(
        setups: &[Setup],
        name: &str,
        typed: &[String],
        snapshots: Vec<Transcript>,
    ) -> Option<Scenario> {
        let opens = |setup: &&Setup| typed.iter().take(setup.opening.len()).eq(setup.opening);
        let setup = *setups.iter().find(opens)?;
        let moves = typed[setup.opening.len()..].to_vec();
        Some(Scenario {
            snapshots,
            ..Scenario::new(name.into(), setup, moves)
        })
    }

    /// The same moves under other rules: cut short, or made longer, so that they end the game.
    pub fn under(&self, rules: HouseRules) -> Scenario {
        let setup = self.setup.under(rules);
        let ones = vec!["1".to_string(); setup.spec.stones as usize];
        let mut moves = [self.moves.clone(), ones].concat();
        moves.truncate(setup.spec.follow(&moves).len() - 1);
        Scenario::new(self.name.clone(), setup, moves)
    }

    /// The moves, and enough more to finish the game if the program refuses an open move.
    pub fn script(&self) -> Vec<String> {
        let spec = self.setup.spec;
        let mut turns = spec.follow(&self.moves).into_iter().zip(&self.moves);
        let open =
            turns.find(|(model, typed)| matches!(spec.classify(*model, typed), Move::Open(_)));
        let spare = open.map_or(0, |(model, _)| model.stones.max(0) as usize);
        [self.moves.clone(), vec!["1".to_string(); spare]].concat()
    }
}
