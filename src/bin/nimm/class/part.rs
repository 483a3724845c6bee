//! Grades one work on every step of a part.

use anyhow::Result;
use nimm::{Lang, phrase};
use tempfile::TempDir;

use super::account::Account;
use super::listing::{self, Listing};
use super::summary::Summary;
use crate::check::{Settings, Verdict};
use crate::course::{Kind, Part, Step};
use crate::interrupt;
use crate::referee::Level;

/// `grade` gives the result for the step that its settings name.
pub fn grade(
    part: &Part,
    settings: &Settings,
    grade: impl Fn(&Settings) -> Summary,
) -> Result<Summary> {
    // The steps share one build of the student's crates. A sandbox could not reach that folder.
    let cache = TempDir::with_prefix("nimm-")?;
    let mut settings = settings.clone();
    settings.run.build_cache = (settings.run.wrap.is_empty()).then(|| cache.path().into());
    // As in the watch, any words will do after the four stages.
    settings.required = Level::Rules;
    let (steps, mut results) = (Vec::from_iter(part.steps()), Vec::new());
    for &step in &steps {
        interrupt::check()?;
        settings.stage = Some(step);
        results.push(grade(&settings));
    }
    Ok(joined(&steps, results))
}

/// Each step is an equal share of the points, and earns all of its share or nothing.
fn joined(steps: &[&'static Step], mut results: Vec<Summary>) -> Summary {
    let verdicts: Vec<Verdict> = results.iter().map(|it| it.verdict).collect();
    let ours = results.iter().flat_map(|it| it.ours.clone()).collect();
    let own = results.iter_mut().filter(|it| it.ours.is_empty());
    let mut code: Vec<Listing> = Vec::new();
    for listing in own.flat_map(|it| it.code.drain(..)) {
        if !code.iter().any(|it| it.file == listing.file) {
            code.push(listing);
        }
    }

    // The step that most needs a look gives the verdict and the evidence.
    let first = |verdict| verdicts.iter().position(|it| *it == verdict);
    let shown = first(Verdict::Unclear).or(first(Verdict::Fail));
    let mut all = results.remove(shown.unwrap_or(steps.len() - 1));
    for other in results {
        let is_ladder = other.stage.is_some_and(|step| step.kind() == Kind::Ladder);
        add(&mut all.for_instructor, other.for_instructor, is_ladder);
        add(&mut all.for_student, other.for_student, is_ladder);
    }
    let with_verdicts = steps.iter().zip(&verdicts);
    let (passed, open): (Vec<_>, Vec<_>) = with_verdicts.partition(|it| *it.1 == Verdict::Pass);
    let open: Vec<&str> = open.iter().map(|(step, _)| step.name).collect();
    if all.skip_reason.is_none() || !passed.is_empty() {
        for account in [&mut all.for_instructor, &mut all.for_student] {
            (account.remarks).insert(0, progress(steps.len(), &open, account.lang));
        }
    }
    Summary {
        share: (all.verdict != Verdict::Unclear).then(|| passed.len() as f64 / steps.len() as f64),
        highest: passed.last().map(|(step, _)| **step),
        fingerprint: listing::fingerprint(&code),
        steps: verdicts,
        ours,
        code,
        ..all
    }
}

/// Adds another step's findings, and how far it got on the ladder.
fn add(to: &mut Account, other: Account, is_ladder: bool) {
    if other.lang != to.lang {
        return;
    }
    for finding in other.findings {
        if to.findings.iter().all(|known| known.id != finding.id) {
            to.findings.push(finding);
        }
    }
    to.remarks
        .extend(other.remarks.into_iter().filter(|_| is_ladder));
}

fn progress(all: usize, open: &[&str], lang: Lang) -> String {
    let (passed, open) = (all - open.len(), open.join(", "));
    let mut note = phrase!(lang,
        tr: "Geçilen adımlar: {passed}/{all}.",
        en: "Passed {passed} of {all} steps.");
    if !open.is_empty() {
        note += &phrase!(lang, tr: " Geçilmeyenler: {open}.", en: " Not passed: {open}.");
    }
    note
}
