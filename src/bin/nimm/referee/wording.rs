//! What our own program would print in a game that has no snapshot, put together from those
//! that have one.

use nimm::game::Player;

use crate::course::{Model, Move, Scenario, Setup, Spec};
use crate::reading::SURELY_A_PILE;
use crate::transcript::{Ending, Transcript};

/// Everything but the pile that decides what a step prints.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Occasion {
    Start,
    Turn { mover: Player, again: bool },
    Retry,
    NonNumber,
    End { winner: Player },
}

/// The game in the words of the snapshots at index `language`, if they have all that it needs.
pub fn expected(game: &Scenario, known: &[Scenario], language: usize) -> Option<Transcript> {
    let Setup { opening, spec, .. } = game.setup;
    let mut phrases = Vec::new();
    let mut printed = Vec::new();
    for known in known.iter().filter(|known| known.setup == game.setup) {
        let snapshot = known.snapshots.get(language)?;
        let (before, steps) = snapshot.printed.split_at_checked(opening.len())?;
        printed = before.to_vec();
        phrases.extend(occasions(spec, &known.moves).into_iter().zip(steps));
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
        let distance = |theirs: i64| {
            if theirs == stones {
                0
            } else if theirs >= SURELY_A_PILE {
                1
            } else {
                2
            }
        };
        let alike = phrases
            .iter()
            .filter(|((theirs, _), _)| *theirs == occasion);
        let ((_, their_stones), text) = alike.min_by_key(|((_, theirs), _)| distance(*theirs))?;
        printed.push(match occasion {
            Occasion::Turn { .. } => {
                text.replacen(&their_stones.to_string(), &stones.to_string(), 1)
            }
            _ => text.to_string(),
        });
    }
    let typed = opening
        .iter()
        .map(|answer| answer.to_string())
        .chain(game.moves.iter().cloned());
    Some(Transcript {
        typed: typed.take(printed.len() - 1).collect(),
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
