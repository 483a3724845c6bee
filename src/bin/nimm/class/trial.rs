//! Checks one of a student's candidates, and notes its code, its language and whether it is ours.

use anyhow::Result;
use nimm::Lang;

use super::candidates::{Candidate, Form};
use super::listing::{self, Listing};
use super::sources::Sources;
use super::student_result::{SkipReason, Skipped, StudentResult};
use super::unpack::Unpacked;
use crate::check::{Checker, Outcome, Settings, StageResult};
use crate::course::{Kind, Step};
use crate::referee::ScenarioResult;
use crate::submission::{Submission, pasted};
use crate::text;

pub fn try_candidate(
    work: &Unpacked,
    sources: &Sources,
    candidate: &Candidate,
    settings: &Settings,
    lang: Lang,
) -> StudentResult {
    let result = check(work, candidate, settings, lang).map_err(|error| Skipped {
        reason: SkipReason::of(&error),
        message: work.without_own_path(&format!("{error:#}")),
    });
    let checked = result.as_ref().ok().map(|result| result.outcome.stage);
    let step = checked.or(settings.stage).unwrap_or(Step::last_stage());
    let code = listing::read(work, sources, candidate, step);
    let is_sample = |result: &StageResult| {
        matches!(candidate.form, Form::Pasted) && shows_only_the_sample(&result.outcome)
    };
    StudentResult {
        is_our_solution: listing::is_ours(&code, step),
        is_our_sample: result.as_ref().is_ok_and(is_sample),
        spoken: (result.as_ref().ok()).and_then(|result| spoken(&result.outcome, &code)),
        code,
        ..StudentResult::new(&candidate.file, result)
    }
}

fn check(
    work: &Unpacked,
    candidate: &Candidate,
    settings: &Settings,
    lang: Lang,
) -> Result<StageResult> {
    let path = work.path(&candidate.file);
    let (submission, binary) = match &candidate.form {
        Form::Source => (Submission::Path(path), None),
        Form::Pasted => (Submission::Pasted(pasted::read_file(&path, lang)?), None),
        Form::Project { folder, binary, .. } => {
            (Submission::Path(work.path(folder)), binary.clone())
        }
    };
    let mut checker = Checker::new(submission, settings, lang);
    (checker.home, checker.binary) = (Some(work.path("")), binary);
    checker.check_for_a_score()
}

/// Code that prints nothing still has its task on top, in the learner's language.
fn spoken(outcome: &Outcome, code: &[Listing]) -> Option<Lang> {
    let task = code
        .first()
        .filter(|it| outcome.stage.kind() != Kind::Program && it.text.starts_with("//"));
    let is_turkish = |it: &Listing| it.text.contains(|c| text::TURKISH_LETTERS.contains(c));
    (outcome.spoken).or(task.map(|it| if is_turkish(it) { Lang::Tr } else { Lang::En }))
}

/// Whether every game has the very moves of the one that opens its chapter.
fn shows_only_the_sample(outcome: &Outcome) -> bool {
    let samples = Lang::BOTH.map(|lang| outcome.stage.sample(lang));
    let is_sample = |game: &ScenarioResult| {
        samples
            .iter()
            .flatten()
            .any(|it| it.typed == game.actual.typed)
    };
    outcome.games.iter().all(is_sample)
}
