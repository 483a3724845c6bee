//! What is a mistake in a running program may, in pasted text, be only the way it was pasted.

use super::Finding::{self, *};
use super::follow::Followed;
use crate::course::{Opponent, ScenarioRun};
use crate::reading::{self, Announced, Observation, tokens};
use crate::submission::pasted::surroundings;
use crate::text;

/// The doubt that takes the place of `found`, where the text is not enough to prove that.
pub fn doubt(
    run: &ScenarioRun,
    seen: &[Observation],
    followed: &Followed,
    found: Option<&Finding>,
    non_numbers: bool,
) -> Option<Finding> {
    let (game, step) = (&run.transcript, followed.step);
    // The handout does not say what a program must do with a word.
    let word = game.typed[run.opening.min(step)..step]
        .last()
        .filter(|it| !non_numbers && it.parse::<i32>().is_err());
    match (found, word) {
        _ if game.typed.is_empty() && surroundings::is_source(&game.printed[0]) => Some(SourceCode),
        // A terminal scrolls, so the first lines are the ones that get lost.
        (Some(WrongStart { expected, shown }), _) if shown < expected => Some(MissingStart),
        (Some(WrongPile { .. } | WrongPlayer { .. }), _)
            if step <= 1 && seen[0].piles.is_empty() =>
        {
            Some(MissingStart)
        }
        (None | Some(WrongWinner { .. }), _) => {
            note_or_result(run, followed).map(|line| NoteOrResult { line })
        }
        (Some(Unfinished | WrongPile { .. } | PlaysOn), _) | (_, None) => None,
        (_, Some(word)) => Some(NonNumber {
            typed: if word.is_empty() {
                "⏎".into()
            } else {
                word.clone()
            },
        }),
    }
}

/// A line about the winner that decides the verdict, and may be the student's own.
fn note_or_result(run: &ScenarioRun, followed: &Followed) -> Option<String> {
    let ending = &run.transcript.printed[followed.step];
    let mut claims = ending
        .lines()
        .filter_map(|line| Some((line, reading::result_in(line)?)));
    let (first, said) = claims
        .next()
        .filter(|_| run.scenario.setup.opponent == Opponent::Person)?;
    let line = if followed.mismatch.is_none() {
        Some(first).filter(|line| surroundings::is_note(line))?
    } else {
        // No student writes the winner's line out again, or a second result right under it.
        let shape = |line| tokens::shape(&tokens::lines(line).concat());
        let paragraph = ending.split_once(first)?.1.split("\n\n").next()?;
        let is_printed = |line| {
            shape(line) == shape(first) || paragraph.contains(line) && !surroundings::is_note(line)
        };
        let others: Vec<&str> = claims
            .filter(|(_, other)| *other != said)
            .map(|(line, _)| line)
            .take(100)
            .collect();
        let is_right = said == Announced::Winner(reading::number(followed.winner));
        *others
            .first()
            .filter(|_| is_right && !others.iter().copied().any(is_printed))?
    };
    Some(text::shorten(line.trim(), 200))
}
