//! The differences from a snapshot that cost no level.

use super::compare::agree;
use crate::referee::Level;
use crate::text::letters;
use crate::transcript::{Ending, Transcript};

/// The snapshot, changed to match the game in each place where a difference is allowed.
///
/// The handout's own sample game asks again in English, so that prompt is welcome in the words of
/// `all` the snapshots.
pub fn with_open_choices(
    snapshot: &Transcript,
    all: &[Transcript],
    actual: &Transcript,
    is_overdrawn: bool,
) -> Transcript {
    let mut expected = snapshot.clone();
    for other in all {
        for ((ours, theirs), printed) in expected
            .printed
            .iter_mut()
            .zip(&other.printed)
            .zip(&actual.printed)
        {
            let is_retry =
                !ours.contains('\n') && ours.ends_with(": ") && !agree(ours, printed, Level::Text);
            if is_retry && agree(theirs, printed, Level::Text) {
                ours.clone_from(theirs);
            }
        }
    }
    // One of the two may take 2 from a pile of 1, and the other refuse it in any words.
    let (ours, theirs) = (expected.last_step(), actual.last_step());
    if is_overdrawn {
        let refusal = actual.printed[ours.min(theirs)..theirs].iter().cloned();
        expected.printed.splice(ours.min(theirs)..ours, refusal);
        expected.typed.clone_from(&actual.typed);
    }
    if actual.ending == Ending::Unknown {
        keep_replies_to_non_numbers(&mut expected, actual);
        keep_surroundings(&mut expected, actual);
    }
    expected
}

/// Where we repeat the prompt after a word or a bare Enter, a program may say what it likes.
fn keep_replies_to_non_numbers(expected: &mut Transcript, actual: &Transcript) {
    for step in (1..=expected.last_step().min(actual.last_step())).rev() {
        let is_repeated = expected.printed[step - 1].ends_with(&expected.printed[step]);
        if is_repeated && actual.typed[step - 1].parse::<i32>().is_err() {
            expected.printed[step].clone_from(&actual.printed[step]);
        }
    }
    // With nothing typed after it, a prompt's last space is lost with the padding.
    let steps = expected.printed.iter_mut().zip(&actual.printed);
    for ((ours, theirs), typed) in steps.zip(&actual.typed) {
        if typed.is_empty() && ours.trim_end() == theirs {
            ours.clone_from(theirs);
        }
    }
}

/// Pasted text has a title or a shell's lines around the game, and may lose its last line end.
fn keep_surroundings(expected: &mut Transcript, actual: &Transcript) {
    let first = &mut expected.printed[0];
    let pasted: Vec<&str> = actual.printed[0].split_inclusive('\n').collect();
    let mut own_lines = first.lines().count();
    let start = pasted.iter().rposition(|line| {
        own_lines -= usize::from(!letters(line).is_empty()).min(own_lines);
        own_lines == 0
    });
    first.insert_str(0, &pasted[..start.unwrap_or(0)].concat());

    let step = expected.last_step();
    let (last, pasted) = (&mut expected.printed[step], actual.printed.get(step));
    let pasted: Vec<&str> = pasted.map_or(Vec::new(), |text| text.split_inclusive('\n').collect());
    if let Some(end) = pasted.iter().position(|line| !letters(line).is_empty()) {
        last.truncate(last.trim_end_matches('\n').len() + usize::from(pasted[end].ends_with('\n')));
        // In `Game overali@`, the name from a shell's prompt has joined the last word.
        if let Some(line) = pasted[end].strip_suffix("@%").map(letters)
            && let Some(name) = line.strip_prefix(&letters(last))
        {
            last.push_str(name);
        }
        last.push_str(&pasted[end + 1..].concat());
    }
}
