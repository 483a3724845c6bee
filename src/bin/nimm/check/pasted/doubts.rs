//! What is a mistake in a running program may, in pasted text, be only the way it was pasted.

use crate::course::{Opponent, ScenarioRun};
use crate::reading::result::{self, Announced};
use crate::reading::{self, tokens};
use crate::referee::{Finding, Level, ScenarioResult};
use crate::submission::pasted::{CTRL_C, surroundings};
use crate::text;

/// Puts a doubt in place of each result that the text is not enough to prove.
///
/// `non_numbers` says that the program must ask again after an answer that is no number.
pub fn raise_doubts(judged: &mut Vec<ScenarioResult>, played: &[ScenarioRun], non_numbers: bool) {
    let mut is_given_up = Vec::new();
    for (game, played) in judged.iter_mut().zip(played) {
        let doubt = source_code(played)
            .or_else(|| missing_start(game, played))
            .or_else(|| non_number(game, played).filter(|_| !non_numbers))
            .or_else(|| note_or_result(game, played));
        if doubt.is_some() {
            (game.level, game.finding, game.difference) = (Level::None, doubt, None);
        }
        let last_words = &played.transcript.printed[played.transcript.last_step()];
        is_given_up.push(match game.finding {
            Some(Finding::Unfinished) => last_words.ends_with(CTRL_C),
            Some(Finding::NonNumber { .. }) => {
                game.actual.last_step() == played.transcript.last_step()
            }
            _ => false,
        });
    }
    // A game that was right until it was given up says nothing against the others.
    if is_given_up.contains(&false) {
        let mut is_given_up = is_given_up.into_iter();
        judged.retain(|_| is_given_up.next() == Some(false));
    }
}

fn source_code(played: &ScenarioRun) -> Option<Finding> {
    let game = &played.transcript;
    (game.typed.is_empty() && surroundings::is_source(&game.printed[0]))
        .then_some(Finding::SourceCode)
}

/// A terminal scrolls, so the first lines are the ones that get lost.
fn missing_start(game: &ScenarioResult, played: &ScenarioRun) -> Option<Finding> {
    let starts_at_a_prompt = tokens::lines(&played.transcript.printed[0]).len() == 1
        && !played.transcript.printed[0].contains(&played.scenario.setup.spec.stones.to_string());
    let is_missing = match game.finding.as_ref()? {
        Finding::WrongStart { expected, shown } => shown < expected,
        Finding::WrongPile { .. } | Finding::WrongPlayer { .. } => {
            starts_at_a_prompt && played.opening == 0 && game.actual.last_step() <= 1
        }
        _ => false,
    };
    is_missing.then_some(Finding::MissingStart)
}

/// The handout does not say what a program must do with a word.
fn non_number(game: &ScenarioResult, played: &ScenarioRun) -> Option<Finding> {
    let typed = game.actual.typed.get(played.opening..)?.last()?;
    let is_its_doing = matches!(
        game.finding.as_ref()?,
        Finding::Crash { .. }
            | Finding::QuitsOnInvalid { .. }
            | Finding::InvalidLosesTurn { .. }
            | Finding::AcceptsInvalid { .. }
            | Finding::AsksOnlyOnce { .. }
            | Finding::NoValidation { .. }
            | Finding::NoPrompt
    );
    let shown = if typed.is_empty() { "⏎" } else { typed };
    (is_its_doing && typed.parse::<i32>().is_err()).then(|| Finding::NonNumber {
        typed: shown.to_string(),
    })
}

/// A line about the winner may be the program's or the student's, and the verdict depends on that.
fn note_or_result(game: &ScenarioResult, played: &ScenarioRun) -> Option<Finding> {
    let setup = played.scenario.setup;
    let models = setup.spec.follow(&played.scenario.moves);
    let taker = models.iter().rfind(|model| !model.is_over())?.mover;
    let ending = &game.actual.printed[game.actual.last_step()];
    let says = |text: &str| result::announced(&tokens::lines(text), &reading::seat);
    let mut claims = ending.lines().filter(|l| says(l) != Announced::Nothing);
    let first = claims
        .next()
        .filter(|_| setup.opponent == Opponent::Person)?;
    let right = Announced::Winner(setup.spec.winner(taker));
    let line = match game.finding {
        None | Some(Finding::Wording) if surroundings::is_note(first) => first,
        Some(Finding::WrongWinner { .. }) if says(first) == right => {
            let shape = |line| tokens::shape(&tokens::lines(line).concat());
            let paragraph = ending.split_once(first)?.1.split("\n\n").next()?;
            let is_printed = |line| {
                shape(line) == shape(first)
                    || paragraph.contains(line) && !surroundings::is_note(line)
            };
            // No student writes the winner's line out again, or a second result right under it.
            let others: Vec<&str> = claims.filter(|line| says(line) != right).collect();
            *others
                .first()
                .filter(|_| !others.iter().copied().any(is_printed))?
        }
        _ => return None,
    };
    let line = text::shorten(line.trim(), 200);
    Some(Finding::NoteOrResult { line })
}
