//! Grades every student of a roster, several at a time.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::anyhow;
use nimm::Lang;

use super::answers::Answers;
use super::grading;
use super::roster::Roster;
use super::row::Row;
use super::student_result::{SkipReason, StudentResult};
use crate::check::Settings;
use crate::interrupt;

pub struct Grader<'a> {
    pub roster: &'a Roster,
    pub answers: &'a Answers,
    pub settings: &'a Settings,
    pub lang: Lang,
}

impl Grader<'_> {
    /// A row for every student, also after Ctrl-C. `on_row` is called as each one is finished.
    ///
    /// Each of the `jobs` threads takes the next student whom no other has taken.
    pub fn rows(&self, jobs: usize, on_row: impl Fn() + Sync) -> Vec<Row> {
        let (students, lang) = (&self.roster.students, self.lang);
        let row = |index: usize, graded| {
            let person = students[index].person.clone();
            Row::new(person, graded, self.settings.stage, lang)
        };
        let rows: Vec<OnceLock<Row>> = students.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                if index >= students.len() {
                    break;
                }
                let graded = self.grade(index);
                if interrupt::check().is_err() {
                    break;
                }
                rows[index].get_or_init(|| row(index, graded));
                on_row();
            }
        };
        thread::scope(|scope| {
            for _ in 0..jobs.min(students.len()) {
                scope.spawn(work);
            }
        });

        let reason = lang.pick(
            "Sıra bu öğrenciye gelmeden durduruldu.",
            "The run was stopped before this student was done.",
        );
        let unfinished = |index| {
            row(
                index,
                StudentResult::skipped(SkipReason::Interrupted, reason.into()),
            )
        };
        let rows = rows.into_iter().map(OnceLock::into_inner).enumerate();
        rows.map(|(index, row)| row.unwrap_or_else(|| unfinished(index)))
            .collect()
    }

    fn grade(&self, index: usize) -> StudentResult {
        let (roster, lang) = (self.roster, self.lang);
        let mut settings = self.settings.clone();
        if let Some(own) = self.answers.get(&index) {
            settings.answers.clone_from(own);
        }
        let entries = &roster.students[index].entries;
        let grade = || grading::grade(&roster.download, entries, &settings, lang);
        // If we panic on one student's work, the other students must still be graded.
        let our_fault = lang.pick(
            "nimm bu ödevde kendi hatasıyla durdu. Ödevi elle notlandırın.",
            "nimm met a fault of its own on this submission. Grade it by hand.",
        );
        panic::catch_unwind(AssertUnwindSafe(grade))
            .unwrap_or_else(|_| Err(anyhow!(our_fault)))
            .unwrap_or_else(|error| {
                StudentResult::skipped(SkipReason::NotChecked, format!("{error:#}"))
            })
    }
}
