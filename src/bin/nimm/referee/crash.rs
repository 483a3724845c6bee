//! Failures that need no rules to see: a crash, an endless loop, a prompt that never shows.

use super::Finding;
use crate::course::ScenarioRun;
use crate::reading::{crash_signs, meaning, tokens};
use crate::text;
use crate::transcript::{Ending, Transcript};

/// The program's own part of a step, and the crash report that follows it.
pub fn split_crash(game: &Transcript, step: usize) -> (&str, &str) {
    let printed = game.printed[step].as_str();
    let died = step == game.last_step() && matches!(game.ending, Ending::Failed | Ending::Unknown);
    match crash_signs::find_likely(printed).filter(|_| died) {
        Some(sign) => printed.split_at(printed[..sign].rfind('\n').map_or(0, |end| end + 1)),
        None => (printed, ""),
    }
}

pub fn limit_hit(game: &Transcript, step: usize) -> Option<Finding> {
    if step < game.last_step() {
        return None;
    }
    match game.ending {
        Ending::OutOfTime => Some(Finding::Spins),
        Ending::OutOfOutput => Some(Finding::Floods),
        Ending::OutOfMemory => Some(Finding::TooMuchMemory),
        _ => None,
    }
}

/// The crash, if the program died at this step. After the last move, an exit code alone is no crash.
pub fn at_step(game: &Transcript, step: usize, is_over: bool) -> Option<Finding> {
    let (_, report) = split_crash(game, step);
    let message = text::plain(report).trim_matches('\n').to_string();
    let failed = step == game.last_step() && game.ending == Ending::Failed;
    if step == 0 && crash_signs::is_syntax_error(report) {
        Some(Finding::DoesNotCompile { message })
    } else {
        (!report.is_empty() || failed && !is_over).then_some(Finding::Crash { message })
    }
}

/// Whether the program waited at this step with its question unprinted, or still held back.
pub fn hidden_prompt(game: &Transcript, step: usize) -> Option<Finding> {
    let printed = &game.printed[step];
    let lines = tokens::lines(printed);
    let shows_a_prompt = |last| !printed.ends_with('\n') || meaning::is_question(last);
    if !game.waits_after(step) || lines.last().is_some_and(|last| shows_a_prompt(last)) {
        return None;
    }
    // A question that opens the reply to its own answer was held back.
    let next = tokens::lines(game.printed.get(step + 1).map_or("", String::as_str));
    let comes_late = next.first().is_some_and(|first| {
        let was_shown = lines
            .iter()
            .any(|line| tokens::shape(line) == tokens::shape(first));
        meaning::is_question(first) && !was_shown
    });
    let was_legal = matches!(game.typed.get(step).map(String::as_str), Some("1" | "2"));
    match lines.last() {
        // After a wrong number, that question may be the program asking again.
        Some(last) if meaning::asks(last) && !was_legal => None,
        Some(_) => comes_late.then_some(Finding::Unflushed),
        None if comes_late && next.len() > 1 => Some(Finding::Unflushed),
        None => Some(Finding::NoPrompt),
    }
}

/// What goes wrong before the first move can be typed.
pub fn at_the_start(played: &ScenarioRun) -> Option<(usize, Finding)> {
    let game = &played.transcript;
    let step = game.last_step();
    if step > played.opening || game.ending == Ending::Waiting {
        return None;
    }
    let finding = limit_hit(game, step).or_else(|| at_step(game, step, false));
    let silent = match game.ending {
        Ending::Unknown => Finding::NothingTyped,
        _ if step > 0 => Finding::OtherMenu,
        _ => Finding::NeverReads,
    };
    Some((step, finding.unwrap_or(silent)))
}

/// The question that a program asked at this step, for a person to answer.
pub fn question(game: &Transcript, step: usize) -> Finding {
    let printed = text::plain(&game.printed[step]);
    let asked = text::shorten(text::last_line(&printed).trim(), 200);
    Finding::Question { asked }
}
