//! Makes the ruling on each game. No other part of the tool makes one, or changes one.
//!
//! One game can mislead: taking 0 looks like a lost turn. So each faulty model is run on all the
//! games, and a mismatch is named after the one that explains the most and contradicts none.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::Finding::{self, *};
use super::fault::Fault;
use super::follow::{Followed, failure, follow};
use super::pasted;
use crate::course::{Opponent, ScenarioRun};
use crate::reading::{Observation, Reader, Taught};
use crate::transcript::Ending;

/// How many different numbers are each given faulty models of their own.
const MOST_NUMBERS: usize = 16;

/// What the referee needs to know beside the games.
#[derive(Clone, Debug, Default)]
pub struct Referee {
    pub taught: Taught,
    /// An instructor's recording breaks our rules, so only a crash or a limit counts.
    pub ignores_rules: bool,
    /// An answer that is no number must be asked again.
    pub non_numbers: bool,
    /// The command fixes the computer's random choices.
    pub is_seeded: bool,
}

pub struct Ruling {
    /// The step of the finding, or the one at which the game ended.
    pub step: usize,
    pub finding: Option<Finding>,
    /// A crash after a right result.
    pub aftermath: Option<Finding>,
}

/// A game, and what was read in it.
type Game<'a> = (&'a ScenarioRun, Vec<Observation>);

impl Referee {
    /// Rules on all of one program's games together.
    pub fn rulings(&self, runs: &[ScenarioRun]) -> Vec<Ruling> {
        let games = self.read(runs);
        let right: Vec<Followed> = games
            .iter()
            .map(|(run, seen)| follow(run, seen, None))
            .collect();
        let models = faulty_models(&games, &right);
        let general: BTreeSet<&str> = right
            .iter()
            .filter(|it| it.is_plain)
            .flat_map(|it| &it.mismatch)
            .map(Finding::id)
            .collect();
        let is_predictable =
            right.iter().all(|it| it.mismatch.is_none()) && !self.computer_varies(runs, &right);

        let rule_on = |(index, (run, seen)): (usize, &Game)| {
            let (own, last_step) = (&right[index], run.transcript.last_step());
            let mut explanations = models.iter().map(|model| &model[index]);
            let cause = explanations
                .find(|it| progress(run, it) > progress(run, own))
                .and_then(|it| it.cause.clone());
            // What goes wrong in a game of legal moves too was not caused by a wrong answer.
            let is_general = own
                .mismatch
                .as_ref()
                .is_some_and(|it| general.contains(it.id()));
            let found = cause
                .filter(|it| !is_general || matches!(it, WrongStart { .. }))
                .or(own.mismatch.clone());
            let (step, finding) = if self.ignores_rules {
                (last_step, failure(&seen[last_step]))
            } else if run.transcript.ending == Ending::Unknown {
                (
                    own.step,
                    pasted::doubt(run, seen, own, found.as_ref(), self.non_numbers).or(found),
                )
            } else {
                (
                    own.step,
                    found.or((is_predictable && index == 0).then_some(ComputerNotRandom)),
                )
            };
            let aftermath = seen[step].crash.clone().map(|message| Crash { message });
            Ruling {
                step,
                finding,
                aftermath,
            }
        };
        games.iter().enumerate().map(rule_on).collect()
    }

    /// Learns the winning lines of an instructor's games, where they cannot be read.
    pub fn learn_from(&mut self, recorded: &[ScenarioRun]) {
        for (run, seen) in self.read(recorded) {
            let followed = follow(run, &seen, None);
            if matches!(followed.mismatch, Some(UnreadEnding | OnlyLoser)) {
                self.taught.learn(
                    &seen[followed.step].news,
                    crate::reading::number(followed.winner),
                );
            }
        }
    }

    fn read<'a>(&self, runs: &'a [ScenarioRun]) -> Vec<Game<'a>> {
        let reader = Reader::learn(runs, &self.taught);
        runs.iter().map(|run| (run, reader.read(run))).collect()
    }

    /// Whether a computer that must be random has made two different moves after the same ones.
    fn computer_varies(&self, runs: &[ScenarioRun], right: &[Followed]) -> bool {
        let mut known = HashMap::new();
        let differs = |it: &Followed| {
            it.replies
                .iter()
                .enumerate()
                .filter(|(_, (faced, _))| *faced > 1)
                .any(|(index, &(faced, taken))| {
                    let before = (!self.is_seeded).then(|| (it.replies[..index].to_vec(), faced));
                    *known.entry(before).or_insert(taken) != taken
                })
        };
        runs.iter()
            .all(|run| run.scenario.setup.opponent != Opponent::Random)
            || right.iter().any(differs)
    }
}

/// How many of a game's steps a model explains.
fn progress(run: &ScenarioRun, followed: &Followed) -> usize {
    match followed.mismatch {
        None | Some(Unfinished) => run.transcript.printed.len(),
        Some(_) => followed.step,
    }
}

/// How each faulty model follows each game, the one that explains the most first. A model is left
/// out if it fails anywhere before the right one does.
fn faulty_models(games: &[Game], right: &[Followed]) -> Vec<Vec<Followed>> {
    let (mut numbers, mut starts) = (BTreeSet::new(), BTreeSet::new());
    for ((run, seen), own) in games
        .iter()
        .zip(right)
        .filter(|(_, own)| own.mismatch.is_some())
    {
        let typed = &run.transcript.typed[run.opening.min(own.step)..own.step];
        let typed: Vec<i64> = typed
            .iter()
            .flat_map(|it| it.trim().parse::<i32>())
            .map(i64::from)
            .collect();
        // A program that shows no pile before the first move may show a wrong start after it.
        if let (&[taken], Some(pile @ 1..=1000)) = (&typed[..], seen[own.step].piles.last()) {
            starts.insert(pile + taken.clamp(0, 1000));
        }
        numbers.extend(typed);
    }
    if numbers.is_empty() {
        return Vec::new();
    }
    let first = |set: BTreeSet<i64>| Vec::from_iter(set.into_iter().take(MOST_NUMBERS));
    let run_model = |fault| {
        let each = games.iter().zip(right).map(|((run, seen), own)| {
            Some(follow(run, seen, Some(fault)))
                .filter(|it| progress(run, it) >= progress(run, own))
        });
        each.collect::<Option<Vec<Followed>>>()
    };
    let mut models: Vec<_> = Fault::candidates(
        &first(numbers),
        games[0].0.spec().max_take(),
        &first(starts),
    )
    .into_iter()
    .filter_map(run_model)
    .collect();
    models.sort_by_cached_key(|model| {
        Reverse(
            games
                .iter()
                .zip(model)
                .map(|((run, _), it)| progress(run, it))
                .sum::<usize>(),
        )
    });
    models
}
