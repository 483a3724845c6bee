//! A whole class's results.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use nimm::Lang;

use super::row::Row;
use super::student_result::SkipReason;
use crate::check::score::Points;
use crate::course::{Part, Step};
use crate::referee::Level;

pub struct Class {
    pub rows: Vec<Row>,
    pub stage: Option<&'static Step>,
    pub part: Option<&'static Part>,
    pub required: Level,
    pub points: Points,
    pub lang: Lang,
}

impl Class {
    pub fn is_unfinished(&self) -> bool {
        self.rows.iter().any(Row::is_unfinished)
    }

    /// What must be put right before everyone can be checked, each once.
    pub fn machine_faults(&self) -> Vec<String> {
        let rows = self.rows.iter();
        let rows = rows.filter(|row| row.skip_reason == Some(SkipReason::Machine));
        let mut messages: Vec<String> = rows.map(|row| row.findings[0].message.clone()).collect();
        messages.sort();
        messages.dedup();
        messages
    }

    /// The score as it is printed: empty while a person has yet to decide.
    pub fn score(&self, row: &Row) -> String {
        let score = row.share.map(|share| self.points.times(share).to_string());
        score.unwrap_or_default()
    }

    /// Each proven mistake's title, and how many students made it. The most common is first.
    pub fn common_mistakes(&self) -> Vec<(&'static str, usize)> {
        let mut counts = BTreeMap::new();
        for finding in self.rows.iter().flat_map(|row| &row.findings) {
            if !finding.is_doubt {
                *counts.entry(finding.title).or_default() += 1;
            }
        }
        let mut counts: Vec<(&str, usize)> = counts.into_iter().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }
}
