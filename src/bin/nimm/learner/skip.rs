//! Skipping a step, and starting one again.

use anyhow::{Result, bail};
use nimm::phrase;

use super::progress::{Mark, Progress};
use super::project::Project;
use crate::course::Step;

pub struct Change {
    pub step: &'static Step,
    /// The copy that keeps the learner's file.
    pub kept: Option<String>,
    /// Earlier steps that our solution needs, and that were skipped with it.
    pub also_skipped: Vec<&'static Step>,
    pub progress: Progress,
}

impl Project {
    /// Puts our solution in the place of the task, or of the step that `--stage` names.
    pub fn skip(&mut self) -> Result<Change> {
        let before = self.known_progress()?;
        let step = self.settings.stage.unwrap_or(before.task);
        if before.mark(step) == Some(Mark::Passed) {
            let name = step.name;
            bail!(phrase!(self.lang(),
                tr: "{name} adımını zaten geçtiniz; hiçbir şey değiştirilmedi. Bizim çözümümüzü görmek için: nimm solution --stage {name}",
                en: "You have passed the step {name} already, so nothing was changed. To see our solution: nimm solution --stage {name}"));
        }
        let also_skipped = self.missing_before(step);
        let mut progress = before.clone();
        for step in also_skipped.iter().chain([&step]) {
            progress.set_mark(step, Mark::Skipped);
        }
        // The mark comes first, or a watch could take our solution for the learner's own.
        self.record(&progress)?;
        let solved = also_skipped
            .iter()
            .try_for_each(|step| self.solve(step).map(drop));
        let kept = solved.and_then(|()| self.solve(step)).inspect_err(|_| {
            let _ = self.record(&before);
        })?;

        if progress.mark(progress.task).is_some() {
            progress.task = self.still_to_do(&progress).unwrap_or(progress.task);
        }
        self.go_to_task(&mut progress, before.task)?;
        Ok(Change {
            step,
            kept,
            also_skipped,
            progress,
        })
    }

    /// Brings back a step's starter, and makes that step the task.
    pub fn reset(&mut self) -> Result<Change> {
        if !self.is_project() {
            bail!(phrase!(self.lang(),
                tr: "Yalnızca bir Cargo projesinin başlangıç kodu vardır; hiçbir şey değiştirilmedi. Bir adıma dönmek için: nimm watch --stage ADIM",
                en: "Only a Cargo project has starters, so nothing was changed. To go back to a step: nimm watch --stage STEP"));
        }
        let mut progress = self.known_progress()?;
        let step = self.settings.stage.unwrap_or(progress.task);
        self.require_reachable(step)?;
        let kept = self.replace(step, &self.starter(step)?)?;
        progress.marks.remove(step.name);
        progress.task = step;
        self.record(&progress)?;
        Ok(Change {
            step,
            kept,
            also_skipped: Vec::new(),
            progress,
        })
    }

    /// A single file is left as it is, because our solutions need a project.
    pub(super) fn solve(&mut self, step: &Step) -> Result<Option<String>> {
        if !self.is_project() {
            return Ok(None);
        }
        self.add_dependencies(step)?;
        self.replace(step, &self.solution(step)?)
    }
}
