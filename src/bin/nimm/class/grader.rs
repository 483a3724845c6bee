//! Grades every student of a roster, several at a time.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::anyhow;
use nimm::Lang;

use super::answers::Answers;
use super::roster::Roster;
use super::row::Row;
use super::student_result::{SkipReason, StudentResult};
use super::{grading, part};
use crate::check::Settings;
use crate::course::Part;
use crate::interrupt;

pub struct Grader<'a> {
    pub roster: &'a Roster,
    pub answers: &'a Answers,
    pub settings: &'a Settings,
    /// The part whose every step is graded, in place of one stage.
    pub part: Option<&'static Part>,
    pub lang: Lang,
}

impl Grader<'_> {
    /// A row for every student, also after Ctrl-C. `on_row` is called as each one is finished.
    ///
    /// Each of the `jobs` threads takes the next student whom no other has taken.
    pub fn rows(&self, jobs: usize, on_row: impl Fn() + Sync) -> Vec<Row> {
        let (students, lang) = (&self.roster.students, self.lang);
        let rows: Vec<OnceLock<Row>> = students.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                if index >= students.len() {
                    break;
                }
                let row = self.row(index);
                if interrupt::check().is_err() {
                    break;
                }
                rows[index].get_or_init(|| row);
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
        let unfinished = |index| self.skipped(index, SkipReason::Interrupted, reason.into());
        let rows = rows.into_iter().map(OnceLock::into_inner).enumerate();
        rows.map(|(index, row)| row.unwrap_or_else(|| unfinished(index)))
            .collect()
    }

    fn row(&self, index: usize) -> Row {
        let mut settings = self.settings.clone();
        if let Some(own) = self.answers.get(&index) {
            settings.answers.clone_from(own);
        }
        let row = |settings: &Settings| {
            let person = self.roster.students[index].person.clone();
            Row::new(
                person,
                self.grade(index, settings),
                settings.stage,
                self.lang,
            )
        };
        match self.part {
            Some(part) => part::grade(part, &settings, self.lang, row).unwrap_or_else(|error| {
                self.skipped(index, SkipReason::NotChecked, format!("{error:#}"))
            }),
            None => row(&settings),
        }
    }

    fn skipped(&self, index: usize, reason: SkipReason, message: String) -> Row {
        let person = self.roster.students[index].person.clone();
        let graded = StudentResult::skipped(reason, message);
        Row::new(person, graded, self.settings.stage, self.lang)
    }

    fn grade(&self, index: usize, settings: &Settings) -> StudentResult {
        let (roster, lang) = (self.roster, self.lang);
        let entries = &roster.students[index].entries;
        let grade = || grading::grade(&roster.download, entries, settings, lang);
        // If we panic on one student's work, the other students must still be graded.
        let our_fault = lang.pick(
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
