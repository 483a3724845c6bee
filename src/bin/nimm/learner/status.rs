//! Checks a learner's task, and moves their progress on.

use anyhow::{Result, bail};
use nimm::phrase;

use super::progress::{Mark, Progress};
use super::project::Project;
use crate::check::{Checker, Outcome, Verdict};
use crate::course::Step;
use crate::referee::{Finding, Level};

pub struct Status {
    /// The progress with this check counted. After a pass, its task is the next step.
    pub progress: Progress,
    /// The outcome of the step that was checked.
    pub outcome: Outcome,
    /// Whether ticks had to be found from the code alone.
    pub is_rebuilt: bool,
}

impl Status {
    pub fn passes(&self) -> bool {
        passes(&self.outcome)
    }

    pub fn has_moved_on(&self) -> bool {
        self.progress.task != self.outcome.stage
    }
}

impl Project {
    /// Checks the task, or the step that `--stage` names, and changes no file.
    pub fn look(&mut self) -> Result<Status> {
        self.check_task(self.known_progress()?)
    }

    fn check_task(&mut self, mut progress: Progress) -> Result<Status> {
        let (mut checker, chosen) = (self.checker(), self.settings.stage);
        let mut outcome = check(&mut checker, chosen.unwrap_or(progress.task))?;
        let is_early = Step::numbered().last() > Some(outcome.stage);
        if chosen.is_none() && is_early && plays(&outcome) {
            // Someone who has written a later stage must not be failed for what that stage adds.
            let found = checker.find_stage()?;
            if let Some(highest) = found
                .highest
                .filter(|_| found.outcome.stage > outcome.stage)
            {
                self.count_pass(&mut progress, highest);
                outcome = found.outcome;
            }
        }

        progress.task = outcome.stage;
        if passes(&outcome) {
            self.count_pass(&mut progress, outcome.stage);
            let next = self.still_to_do(&progress).filter(|_| chosen.is_none());
            progress.task = next.unwrap_or(progress.task);
        }
        self.own = self.own.or(outcome.spoken);
        Ok(Status {
            progress,
            outcome,
            is_rebuilt: false,
        })
    }

    /// Checks the task and records the result. After a pass, the next step's files are made.
    ///
    /// A fault in saving becomes a note, so that the verdict is still shown.
    pub fn advance(&mut self) -> Result<Status> {
        let recorded = self.recorded()?;
        let progress = self.known_progress()?;
        let task = self.settings.stage.unwrap_or(progress.task);
        if task != progress.task {
            self.require_reachable(task)?;
        }
        // A game that the learner has begun in their main program stays there.
        if task != progress.task || recorded.is_none() || !task.is_only_a_game() {
            self.start(task)?;
        }
        let mut status = self.check_task(progress)?;
        status.is_rebuilt = recorded.is_none() && !status.progress.marks.is_empty();
        // `nimm skip` in another terminal may have been quicker, and then its record counts.
        let place = |progress: Option<Progress>| progress.map(|it| (it.task, it.marks));
        if place(self.recorded()?) == place(recorded)
            && let Err(error) = self.go_to_task(&mut status.progress, status.outcome.stage)
        {
            self.notes.push(format!("{error:#}"));
        }
        Ok(status)
    }

    /// Records a pass that `nimm check --stage` found. Gives the next task, if that was the task.
    pub fn record_pass(&mut self, step: &'static Step) -> Result<Option<&'static Step>> {
        let mut progress = self.known_progress()?;
        let (task, was_open) = (progress.task, progress.mark(progress.task).is_none());
        self.count_pass(&mut progress, step);
        if task == step || was_open && progress.mark(task).is_some() {
            progress.task = self.still_to_do(&progress).unwrap_or(task);
        }
        self.go_to_task(&mut progress, task)?;
        Ok((progress.task != task).then_some(progress.task))
    }

    /// Makes the new task's files, and records the progress. Without its files, the task stays `old`.
    pub(super) fn go_to_task(&mut self, progress: &mut Progress, old: &'static Step) -> Result<()> {
        let mut started = Ok(());
        if progress.task != old {
            started = self.start(progress.task);
        }
        if started.is_err() {
            progress.task = old;
        }
        self.record(progress).and(started)
    }

    /// A skipped step stays so for as long as its code is our solution.
    fn count_pass(&self, progress: &mut Progress, step: &'static Step) {
        if progress.mark(step) != Some(Mark::Skipped) || !self.has_our_solution(step) {
            progress.set_mark(step, Mark::Passed);
        }
    }

    pub(super) fn require_reachable(&self, step: &Step) -> Result<()> {
        if let Some(missing) = self
            .missing_before(step)
            .first()
            .filter(|_| !step.is_only_a_game())
        {
            let (name, missing) = (step.name, missing.name);
            bail!(phrase!(self.lang(),
                tr: "{name} adımı, henüz gelmediğiniz {missing} adımına dayanıyor. Sırayla ilerleyin, `nimm skip` ile adım atlayın ya da yeni bir proje başlatın: nimm new KLASÖR --from {name}",
                en: "The step {name} builds on {missing}, which you have not reached. Go in order, pass over steps with `nimm skip`, or start a new project: nimm new DIR --from {name}"));
        }
        Ok(())
    }

    /// The record, or else what the code shows.
    pub fn known_progress(&self) -> Result<Progress> {
        let rebuild = || self.rebuild(&mut self.checker());
        self.recorded()?.map_or_else(rebuild, Ok)
    }

    /// Finds a lost record from the code.
    fn rebuild(&self, checker: &mut Checker) -> Result<Progress> {
        let mut progress = Progress::default();
        let found = checker.find_stage()?;
        if let Some(highest) = found.highest {
            progress.set_mark(highest, Mark::Passed);
        }
        let main = check(checker, &Step::numbered()[3])?;
        let main_may_be_more = plays(&main) && !lacks_the_basics(&main);
        for step in self.steps().filter(|step| !step.is_numbered()) {
            let has_file = self.is_project() && self.has(&step.file);
            if (has_file || step.is_only_a_game() && main_may_be_more)
                && passes(&check(checker, step)?)
            {
                progress.set_mark(step, Mark::Passed);
            }
        }
        progress.task = self.still_to_do(&progress).unwrap_or(progress.task);
        Ok(progress)
    }
}

/// The handout gives words only for the four stages, so later any words will do.
fn check(checker: &mut Checker, step: &'static Step) -> Result<Outcome> {
    if step.is_numbered() {
        checker.check(step)
    } else {
        checker.check_at_level(step, Level::Rules)
    }
}

fn passes(outcome: &Outcome) -> bool {
    outcome.verdict() == Verdict::Pass
}

/// Whether the program lacks something that every extension has.
fn lacks_the_basics(outcome: &Outcome) -> bool {
    use Finding::{AsksOnlyOnce, EndsEarly, NeverReads, NoPlayer, NoValidation, NoWinner};
    matches!(
        outcome.failures().first(),
        Some((
            _,
            NeverReads
                | EndsEarly { .. }
                | NoPlayer
                | NoValidation { .. }
                | AsksOnlyOnce { .. }
                | NoWinner
        ))
    )
}

/// Whether it is worth trying the program on other stages.
fn plays(outcome: &Outcome) -> bool {
    let mut endings = outcome.games.iter().map(|game| game.actual.ending);
    !endings.any(|ending| ending.hit_a_limit())
        && !outcome.has(|finding| matches!(finding, Finding::DoesNotCompile { .. }))
}
