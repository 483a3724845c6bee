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
use crate::reading::{self, Observation, Reader, Taught};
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
        let right = Vec::from_iter(games.iter().map(|(run, seen)| follow(run, seen, None)));
        let mut found = diagnose(&games, &right);
        let is_random = |run: &ScenarioRun| run.scenario.setup.opponent == Opponent::Random;
        let must_vary = runs.iter().any(is_random) && found.iter().all(Option::is_none);

        let mut rulings = Vec::new();
        for (index, ((run, seen), own)) in games.iter().zip(&right).enumerate() {
            let step = if self.ignores_rules {
                seen.len() - 1
            } else {
                own.step
            };
            let found = found[index].take();
            let finding = if self.ignores_rules {
                failure(&seen[step])
            } else if run.transcript.ending == Ending::Unknown {
                pasted::doubt(run, seen, own, found.as_ref(), self.non_numbers).or(found)
            } else if must_vary && index == 0 && !self.computer_varies(&right) {
                Some(ComputerNotRandom)
            } else {
                found
            };
            let aftermath = seen[step].crash.clone().map(|message| Crash { message });
            rulings.push(Ruling {
                step,
                finding,
                aftermath,
            });
        }
        rulings
    }

    /// Learns the winning lines of an instructor's games, where they cannot be read.
    pub fn learn_from(&mut self, recorded: &[ScenarioRun]) {
        for (run, seen) in self.read(recorded) {
            let followed = follow(run, &seen, None);
            if matches!(followed.mismatch, Some(UnreadEnding | OnlyLoser)) {
                let winner = reading::number(followed.winner);
                self.taught.learn(&seen[followed.step].news, winner);
            }
        }
    }

    fn read<'a>(&self, runs: &'a [ScenarioRun]) -> Vec<Game<'a>> {
        let reader = Reader::learn(runs, &self.taught);
        runs.iter().map(|run| (run, reader.read(run))).collect()
    }

    /// Whether the computer has made two different moves after the same ones.
    fn computer_varies(&self, games: &[Followed]) -> bool {
        let mut known = HashMap::new();
        for Followed { replies, .. } in games {
            for (index, &(faced, taken)) in replies.iter().enumerate() {
                let before = (!self.is_seeded).then_some((&replies[..index], faced));
                if faced > 1 && *known.entry(before).or_insert(taken) != taken {
                    return true;
                }
            }
        }
        false
    }
}

/// For each game, the cause of its mismatch if a faulty model explains that, and else the mismatch.
fn diagnose(games: &[Game], right: &[Followed]) -> Vec<Option<Finding>> {
    let models = faulty_models(games, right);
    // What goes wrong in a game of legal moves too was not caused by a wrong answer.
    let plain = right.iter().filter(|it| it.is_plain);
    let general = BTreeSet::from_iter(plain.flat_map(|it| &it.mismatch).map(Finding::id));
    let name = |index: usize| {
        let (run, own) = (games[index].0, &right[index]);
        let mismatch = own.mismatch.as_ref()?;
        let mut each = models.iter().map(|model| &model[index]);
        let explanation = each.find(|it| progress(run, it) > progress(run, own));
        let cause = explanation.and_then(|it| it.cause.as_ref());
        let fits =
            |it: &&Finding| !general.contains(mismatch.id()) || matches!(it, WrongStart { .. });
        Some(cause.filter(fits).unwrap_or(mismatch).clone())
    };
    (0..games.len()).map(name).collect()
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
    let mut models = Vec::new();
    for fault in suspects(games, right) {
        let each = games.iter().zip(right).map(|((run, seen), own)| {
            let followed = follow(run, seen, Some(fault));
            (progress(run, &followed) >= progress(run, own)).then_some(followed)
        });
        models.extend(each.collect::<Option<Vec<Followed>>>());
    }
    models.sort_by_cached_key(|model| {
        let each = games
            .iter()
            .zip(model)
            .map(|((run, _), it)| progress(run, it));
        Reverse(each.sum::<usize>())
    });
    models
}

/// The faults to try, with the numbers that were typed in the games that went wrong.
fn suspects(games: &[Game], right: &[Followed]) -> Vec<Fault> {
    let (mut numbers, mut starts) = (BTreeSet::new(), BTreeSet::new());
    let failed = games.iter().zip(right).filter(|it| it.1.mismatch.is_some());
    for ((run, seen), own) in failed {
        let typed = run.transcript.typed[..own.step].iter().skip(run.opening);
        let typed = Vec::from_iter(typed.flat_map(|it| it.trim().parse::<i32>().map(i64::from)));
        // A program that shows no pile before the first move may show a wrong start after it.
        if let (&[taken], Some(pile @ 1..=1000)) = (&typed[..], seen[own.step].piles.last()) {
            starts.insert(pile + taken.clamp(0, 1000));
        }
        numbers.extend(typed);
    }
    let Some((run, _)) = games.first().filter(|_| !numbers.is_empty()) else {
        return Vec::new();
    };
    let first = |set: BTreeSet<i64>| Vec::from_iter(set.into_iter().take(MOST_NUMBERS));
    Fault::candidates(&first(numbers), run.spec().max_take(), &first(starts))
}
