//! A whole class's results.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use nimm::Lang;

use super::roster::Roster;
use super::row::Row;
use super::sheets::Gradebook;
use super::sheets::overrides::Overrides;
use super::student::{Enrolment, Student, with_id};
use super::student_result::{SkipReason, StudentResult};
use super::summary::Summary;
use crate::check::Settings;
use crate::check::score::Points;
use crate::course::Part;

/// A note names this many others who handed in the same.
const MOST_NAMED: usize = 3;

pub struct Class {
    pub rows: Vec<Row>,
    pub settings: Settings,
    pub part: Option<&'static Part>,
    pub points: Points,
    pub gradebook: Option<Gradebook>,
    pub lang: Lang,
}

/// Gives each student the summary of their work, and what the instructor has decided.
pub fn rows(
    roster: Roster,
    summaries: Vec<Summary>,
    mut overrides: Overrides,
    points: Points,
    lang: Lang,
) -> Vec<Row> {
    let mut names = vec![String::new(); summaries.len()];
    for student in &roster.students {
        if let Some(work) = student.work {
            names[work] = if student.is_in_a_team() {
                student.team.clone()
            } else {
                with_id(&student.name, &student.id)
            };
        }
    }
    let mut alike: HashMap<u64, Vec<usize>> = HashMap::new();
    for (work, summary) in summaries.iter().enumerate() {
        if let Some(fingerprint) = summary.fingerprint {
            alike.entry(fingerprint).or_default().push(work);
        }
    }
    let summaries: Vec<Rc<Summary>> = summaries.into_iter().map(Rc::new).collect();
    let same_as = |work: usize| {
        let all = &alike[&summaries[work].fingerprint?];
        let others = all.iter().filter(|&&other| other != work).take(MOST_NAMED);
        let named = Vec::from_iter(others.map(|&other| names[other].clone()));
        Some((named, (all.len() - 1).saturating_sub(MOST_NAMED)))
    };
    let nothing = lang.pick("Hiçbir şey teslim edilmedi.", "Nothing was handed in.");
    let nothing = StudentResult::skipped(SkipReason::NotSubmitted, nothing.into());
    let nothing = Rc::new(Summary::new(nothing, &Settings::default(), lang));
    let row = |(index, student): (usize, Student)| {
        let summary = Rc::clone(student.work.map_or(&nothing, |work| &summaries[work]));
        Row {
            decision: overrides.take(index, summary.share.map(|share| points.times(share))),
            same_as: student.work.and_then(same_as).unwrap_or_default(),
            summary,
            student,
        }
    };
    roster.students.into_iter().enumerate().map(row).collect()
}

impl Class {
    pub fn is_unfinished(&self) -> bool {
        self.rows.iter().any(Row::is_unfinished)
    }

    /// Whether a gradebook was given, and none of the work is by anybody in it.
    pub fn matches_nobody(&self) -> bool {
        let mut present = self.rows.iter().filter(|row| !row.is_absent());
        present.all(|row| row.student.enrolment == Enrolment::NotListed)
    }

    /// What must be put right before everyone can be checked, each once.
    pub fn machine_faults(&self) -> Vec<String> {
        let summaries = self.rows.iter().map(|row| &row.summary);
        let faulty = summaries.filter(|it| it.skip_reason == Some(SkipReason::Machine));
        let mut messages =
            Vec::from_iter(faulty.map(|it| it.for_instructor.findings[0].message.clone()));
        messages.sort();
        messages.dedup();
        messages
    }

    /// The score that counts. There is none while a person has yet to decide.
    pub fn score(&self, row: &Row) -> Option<f64> {
        row.score_by_hand().or(self.checked_score(row))
    }

    pub fn checked_score(&self, row: &Row) -> Option<f64> {
        row.summary.share.map(|share| self.points.times(share))
    }

    /// Each proven mistake's title, and how many students made it. The most common is first.
    pub fn common_mistakes(&self) -> Vec<(&'static str, usize)> {
        let mut counts = BTreeMap::new();
        for finding in self
            .rows
            .iter()
            .flat_map(|row| &row.summary.for_instructor.findings)
        {
            if !finding.is_doubt {
                *counts.entry(finding.title).or_default() += 1;
            }
        }
        let mut counts: Vec<(&str, usize)> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }
}
