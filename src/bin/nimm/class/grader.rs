//! Grades every work of a class, several at a time.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::anyhow;
use nimm::Lang;

use super::download::Download;
use super::sheets::answers::Answers;
use super::student_result::{SkipReason, StudentResult};
use super::summary::Summary;
use super::work::Work;
use super::{grading, listing, part};
use crate::check::Settings;
use crate::course::Part;
use crate::interrupt;

/// How many bytes of code are kept for the report: of one work, and of the whole class.
const CODE_OF_ONE: usize = 100_000;
const CODE_OF_ALL: usize = 15_000_000;

pub struct Grader<'a> {
    pub download: &'a Download,
    pub works: &'a [Work],
    pub answers: &'a Answers,
    pub settings: &'a Settings,
    /// The part whose every step is graded, in place of one stage.
    pub part: Option<&'static Part>,
    pub lang: Lang,
}

impl Grader<'_> {
    /// A summary of every work, also after Ctrl-C. `on_done` is called as each one is finished.
    ///
    /// Each of the `jobs` threads takes the next work that no other has taken.
    pub fn summaries(&self, jobs: usize, on_done: impl Fn() + Sync) -> Vec<Summary> {
        let done: Vec<OnceLock<Summary>> = self.works.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                if index >= done.len() {
                    break;
                }
                let summary = self.summary(index);
                if interrupt::check().is_err() {
                    break;
                }
                done[index].get_or_init(|| summary);
                on_done();
            }
        };
        thread::scope(|scope| {
            for _ in 0..jobs.min(done.len()) {
                scope.spawn(work);
            }
        });

        let reason = self.lang.pick(
            "Sıra bu öğrenciye gelmeden durduruldu.",
            "The run was stopped before this student was done.",
        );
        let unfinished = || self.skipped(SkipReason::Interrupted, reason.into());
        let done = done.into_iter().map(OnceLock::into_inner);
        done.map(|it| it.unwrap_or_else(unfinished)).collect()
    }

    fn summary(&self, index: usize) -> Summary {
        let (work, mut settings) = (&self.works[index], self.settings.clone());
        if let Some(own) = self.answers.lines.get(&index) {
            settings.answers.clone_from(own);
        }
        let one_step =
            |settings: &Settings| Summary::new(self.grade(work, settings), settings, self.lang);
        let summary = match self.part {
            Some(part) => part::grade(part, &settings, one_step)
                .unwrap_or_else(|error| self.skipped(SkipReason::NotChecked, format!("{error:#}"))),
            None => one_step(&settings),
        };
        let room = CODE_OF_ONE.min(CODE_OF_ALL / self.works.len());
        Summary {
            code: listing::shortened(summary.code, room),
            may_be_several: summary.may_be_several && !work.is_certain,
            ..summary
        }
    }

    fn skipped(&self, reason: SkipReason, message: String) -> Summary {
        let graded = StudentResult::skipped(reason, message);
        Summary::new(graded, self.settings, self.lang)
    }

    fn grade(&self, work: &Work, settings: &Settings) -> StudentResult {
        let grade = || grading::grade(self.download, &work.entries, settings, self.lang);
        // If we panic on one student's work, the other students must still be graded.
        let our_fault = self.lang.pick(
            "nimm bu ödevde kendi hatasıyla durdu. Ödevi elle notlandırın.",
            "nimm met a fault of its own on this submission. Grade it by hand.",
        );
        panic::catch_unwind(AssertUnwindSafe(grade))
            .unwrap_or_else(|_| Err(anyhow!(our_fault)))
            .unwrap_or_else(|error| {
                StudentResult::skipped(SkipReason::of(&error), format!("{error:#}"))
            })
    }
}
