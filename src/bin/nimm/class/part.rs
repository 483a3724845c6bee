//! Grades one student on every step of a part.

use anyhow::Result;
use nimm::{Lang, phrase};
use tempfile::TempDir;

use super::row::Row;
use crate::check::{Settings, Verdict};
use crate::course::{Part, Step};
use crate::interrupt;
use crate::referee::Level;

/// `grade` gives the student's row for the step that its settings name.
pub fn grade(
    part: &Part,
    settings: &Settings,
    lang: Lang,
    grade: impl Fn(&Settings) -> Row,
) -> Result<Row> {
    // The steps share one build of the student's crates. A sandbox could not reach that folder.
    let cache = TempDir::with_prefix("nimm-")?;
    let mut settings = settings.clone();
    settings.run.build_cache = (settings.run.wrap.is_empty()).then(|| cache.path().into());
    // As in the watch, any words will do after the four stages.
    settings.required = Level::Rules;
    let mut rows = Vec::new();
    for step in part.steps() {
        interrupt::check()?;
        settings.stage = Some(step);
        rows.push((step, grade(&settings)));
    }
    Ok(joined(rows, lang))
}

/// Each step is an equal share of the points, and earns all of its share or nothing.
fn joined(mut rows: Vec<(&'static Step, Row)>, lang: Lang) -> Row {
    let steps: Vec<(&Step, Verdict)> = rows
        .iter()
        .map(|(step, row)| (*step, row.verdict))
        .collect();
    let with = |verdict| Vec::from_iter(steps.iter().filter(|it| it.1 == verdict).map(|it| it.0));
    let (passed, unclear) = (with(Verdict::Pass), with(Verdict::Unclear));
    let ours = rows.iter().filter(|(_, row)| row.is_our_solution);
    let ours: Vec<&str> = ours.map(|(step, _)| step.name).collect();
    let climb = rows.iter_mut().find_map(|(_, row)| row.climb.take());

    // The step that most needs a look gives the verdict and the evidence.
    let first = |verdict| steps.iter().position(|it| it.1 == verdict);
    let shown = first(Verdict::Unclear).or(first(Verdict::Fail));
    let (_, mut row) = rows.remove(shown.unwrap_or(steps.len() - 1));
    for finding in rows.into_iter().flat_map(|(_, other)| other.findings) {
        if row.findings.iter().all(|known| known.id != finding.id) {
            row.findings.push(finding);
        }
    }
    row.share = (unclear.is_empty()).then(|| passed.len() as f64 / steps.len() as f64);
    row.highest = passed.last().copied();
    row.climb = climb;
    if row.skip_reason.is_none() || !passed.is_empty() {
        row.choice = Some(note(&steps, &ours, lang));
    }
    row.steps = steps.iter().map(|(_, verdict)| *verdict).collect();
    row
}

fn note(steps: &[(&Step, Verdict)], ours: &[&str], lang: Lang) -> String {
    let open = steps
        .iter()
        .filter(|(_, verdict)| *verdict != Verdict::Pass);
    let open: Vec<&str> = open.map(|(step, _)| step.name).collect();
    let (all, passed) = (steps.len(), steps.len() - open.len());
    let (open, ours) = (open.join(", "), ours.join(", "));
    let mut note = phrase!(lang,
        tr: "Geçilen adımlar: {passed}/{all}.",
        en: "Passed {passed} of {all} steps.");
    if !open.is_empty() {
        note += &phrase!(lang, tr: " Geçilmeyenler: {open}.", en: " Not passed: {open}.");
    }
    if !ours.is_empty() {
        note += &phrase!(lang,
            tr: " Sözcüğü sözcüğüne bizim çözümümüz olanlar (`nimm skip` de onları böyle bırakır): {ours}.",
            en: " Our solution word for word, as `nimm skip` also leaves it: {ours}.");
    }
    note
}
