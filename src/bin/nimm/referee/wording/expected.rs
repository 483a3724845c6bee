//! What the snapshots' program would print in a game that has no snapshot, put together from those
//! that have one.

use nimm::game::Player;

use crate::course::{Model, Move, Scenario, Setup, Spec};
use crate::transcript::{Ending, Transcript};

/// A number this large is no take and no player, so it can only be the pile.
const SURELY_A_PILE: i64 = 6;

/// Everything but the pile that decides what a step prints.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Occasion {
    Start,
    Turn { mover: Player, again: bool },
    Retry,
    NonNumber,
    End { winner: Player },
}

/// The game in each wording of the known games that has all the phrases for it.
pub fn in_each_wording(game: &Scenario, known: &[Scenario]) -> Vec<Transcript> {
    let wordings = known.first().map_or(0, |known| known.snapshots.len());
    (0..wordings)
        .filter_map(|index| in_wording(game, known, index))
        .collect()
}

fn in_wording(game: &Scenario, known: &[Scenario], index: usize) -> Option<Transcript> {
    let Setup {
        opening,
        flags,
        spec,
        ..
    } = game.setup;
    let (mut phrases, mut printed, mut typed) = (Vec::new(), Vec::new(), Vec::new());
    for known in known
        .iter()
        .filter(|it| (it.setup.opening, it.setup.flags) == (opening, flags))
    {
        let Some(snapshot) = known.snapshots.get(index) else {
            continue;
        };
        let (before, steps) = snapshot
            .printed
            .split_at(snapshot.last_step().saturating_sub(known.moves.len()));
        (printed, typed) = (before.to_vec(), snapshot.typed[..before.len()].to_vec());
        phrases.extend(
            occasions(known.setup.spec, &known.moves)
                .into_iter()
                .zip(steps),
        );
    }
    let occasions = occasions(spec, &game.moves);
    for &(occasion, stones) in &occasions {
        if occasion == Occasion::NonNumber {
            // Our `read_number` repeats its prompt.
            let prompt = printed.last()?.rsplit('\n').next()?;
            printed.push(prompt.to_string());
            continue;
        }
        // Near the end, a prompt may list other choices.
        let distance = |theirs: i64| (theirs != stones, theirs < SURELY_A_PILE);
        let alike = phrases
            .iter()
            .filter(|((theirs, _), _)| *theirs == occasion);
        let ((_, their_stones), text) = alike.min_by_key(|((_, theirs), _)| distance(*theirs))?;
        printed.push(match occasion {
            Occasion::Start | Occasion::Turn { .. } => {
                text.replacen(&their_stones.to_string(), &stones.to_string(), 1)
            }
            _ => text.to_string(),
        });
    }
    typed.extend(game.moves.iter().take(occasions.len() - 1).cloned());
    Some(Transcript {
        typed,
        printed,
        ending: Ending::Finished,
    })
}

/// The occasion and the pile of each step.
fn occasions(spec: Spec, moves: &[String]) -> Vec<(Occasion, i64)> {
    let models = spec.follow(moves);
    let after = |(pair, typed): (&[Model], &String)| {
        let (before, model) = (pair[0], pair[1]);
        let occasion = if typed.trim().parse::<i32>().is_err() {
            Occasion::NonNumber
        } else if spec.classify(before, typed) == Move::Illegal {
            Occasion::Retry
        } else if model.is_over() {
            let winner = spec.winner(before.mover);
            Occasion::End { winner }
        } else {
            let (mover, again) = (model.mover, model.mover == before.mover);
            Occasion::Turn { mover, again }
        };
        (occasion, model.stones)
    };
    let steps = models.windows(2).zip(moves).map(after);
    [(Occasion::Start, models[0].stones)]
        .into_iter()
        .chain(steps)
        .collect()
}
