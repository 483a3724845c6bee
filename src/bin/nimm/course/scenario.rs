//! The games that a stage is tested with: its snapshots, and more that only the referee reads.

use nimm::Lang;

use super::{Opponent, Requirement, Setup, Spec, Step, snapshot};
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

    /// What was printed and typed from the first move's question on.
    pub fn after_opening(&self) -> (&[String], &[String]) {
        let Transcript { printed, typed, .. } = &self.transcript;
        let start = self.opening_answers().len();
        (&printed[start..], &typed[start..])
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

    /// The setup for a game whose typed lines begin like these.
    pub fn setup_for(&self, typed: &[String]) -> Option<Setup> {
        let opens = |setup: &&Setup| typed.iter().take(setup.opening.len()).eq(setup.opening);
        self.setups.iter().find(opens).copied()
    }

    /// A game of this stage, from every line that is typed in it, the opening included.
    pub fn scenario(
        &self,
        name: &str,
        typed: &[String],
        snapshots: Vec<Transcript>,
    ) -> Option<Scenario> {
        let setup = self.setup_for(typed)?;
        Some(Scenario {
            name: name.to_string(),
            setup,
            moves: typed[setup.opening.len()..].to_vec(),
            snapshots,
        })
    }

    /// A snapshot in which a word such as `hint` is typed is only shown, and never played.
    pub fn snapshot_scenarios(&self) -> Vec<Scenario> {
        let snapshots = self.snapshots.iter().filter(|_| self.has_snapshots());
        snapshots
            .filter_map(|path| {
                let both = Lang::BOTH.map(|lang| snapshot::transcript(path, lang));
                self.scenario(path.rsplit('/').next()?, &both[0].typed, both.to_vec())
            })
            .filter(|game| game.moves.iter().all(|line| line.parse::<i64>().is_ok()))
            .collect()
    }

    /// More games, for the faults that the snapshots are too short to show.
    pub fn referee_scenarios(&self, non_numbers: bool) -> Vec<Scenario> {
        let mut games = Vec::new();
        for (index, &setup) in self.setups.iter().enumerate() {
            let mut add = |name: &str, script: fn(Spec) -> Vec<String>| {
                games.push(Scenario {
                    name: self.name_in_setup(name, index),
                    setup,
                    moves: script(setup.spec),
                    snapshots: Vec::new(),
                });
            };
            if setup.opponent == Opponent::Person
                && setup.spec.requirement >= Requirement::Validation
            {
                add("every_wrong_number", every_wrong_number);
                add("stubborn_players", stubborn_players);
                add("greedy_finish", greedy_finish);
            }
            if setup.opponent == Opponent::Person && non_numbers {
                add("not_a_number", not_a_number);
            }
        }
        games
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
    /// The moves, and enough more to finish the game if the program refuses an open move.
    pub fn script(&self) -> Vec<String> {
        let spec = self.setup.spec;
        let spare = match spec.requirement {
            Requirement::Pile | Requirement::Turns => spec.stones as usize,
            Requirement::Validation | Requirement::Winner => 1,
            Requirement::NoOverdraw => 0,
        };
        [self.moves.clone(), vec!["1".to_string(); spare]].concat()
    }
}

/// A whole game. Given a turn's number and the pile, `turn` says what is tried and then taken.
fn script(spec: Spec, turn: impl Fn(usize, i64) -> (Vec<i64>, i64)) -> Vec<String> {
    let mut lines = Vec::new();
    let mut stones = i64::from(spec.stones);
    for number in 0.. {
        if stones == 0 {
            break;
        }
        let (tried, taken) = turn(number, stones);
        lines.extend(tried.iter().chain([&taken]).map(i64::to_string));
        stones -= taken;
    }
    lines
}

/// Each player tries each kind of wrong number as a first answer.
fn every_wrong_number(spec: Spec) -> Vec<String> {
    let most = spec.max_take();
    let wrong = [most + 1, 0, -1, 12, 21, 100, -2, 10, 11, most + 2];
    script(spec, |turn, stones| {
        let mut tried = vec![wrong[turn / 2 % wrong.len()]];
        if stones < most && spec.requirement == Requirement::NoOverdraw {
            tried.push(stones + 1);
        }
        (tried, 1)
    })
}

/// Each player is wrong many times in a row: at the start, twice in each way, and near the end.
fn stubborn_players(spec: Spec) -> Vec<String> {
    let most = spec.max_take();
    let over = most + 1;
    script(spec, |turn, stones| {
        if turn < 2 {
            (vec![over, over, -1, 12, 0, 0, over], most)
        } else if stones < most {
            (vec![over, 0, stones + 1, stones + 1], 1)
        } else if stones == over {
            (vec![over, 0], most)
        } else if stones <= 2 * most {
            (vec![over, 0], 1)
        } else {
            (vec![[100, -1, 0][turn / 2 % 3]; 2], most)
        }
    })
}

/// Player 1 takes all that is left at once, as Player 2 does in a snapshot.
fn greedy_finish(spec: Spec) -> Vec<String> {
    let most = spec.max_take();
    script(spec, |turn, stones| {
        (Vec::new(), if turn < 2 { 1 } else { most.min(stones) })
    })
}

fn not_a_number(spec: Spec) -> Vec<String> {
    let words = ["two", "", "1.5", "1", "x"].map(String::from);
    let rest = vec!["1".to_string(); spec.stones as usize - 1];
    [words.to_vec(), rest].concat()
}
