//! One person who gets a row.

use super::work::Work;
use crate::text;

#[derive(Clone, Debug, Default)]
pub struct Student {
    pub name: String,
    /// The course site's number for the student, or nothing.
    pub id: String,
    pub team: String,
    /// What else the gradebook knows them by, such as a login.
    pub other_names: Vec<String>,
    pub enrolment: Enrolment,
    /// Their work's place on the roster. A team's members share one.
    pub work: Option<usize>,
    /// The name that the download gives their work.
    pub work_name: String,
    pub is_late: bool,
    pub status: Status,
    /// The name under which the site takes their page back, if it takes one.
    pub feedback_name: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Enrolment {
    /// No gradebook was given.
    #[default]
    Unknown,
    /// Their place among the gradebook's lines.
    Line(usize),
    NotListed,
}

/// What the gradebook says that they have handed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Unknown,
    Draft,
    Submitted,
}

impl Student {
    pub(super) fn hands_in(&mut self, work: &Work, index: usize) {
        self.work = Some(index);
        self.work_name.clone_from(&work.name);
        self.is_late |= work.is_late;
        self.feedback_name.clone_from(&work.feedback_name);
    }

    /// Whether this name shares a word with theirs. Canvas makes `kayaali` of `Kaya, Ali`.
    pub fn may_be_called(&self, name: &str) -> bool {
        let has_a_word_of = |one: &str, other: &str| {
            let (one, other) = (text::letters(one), text::fold(other));
            let mut words = other.split(|c: char| !c.is_alphabetic());
            one == text::letters(&other) || words.any(|word| word.len() > 1 && one.contains(word))
        };
        // Under blind marking, the download has `Participant` for `Participant 701`.
        let starts_so = |other: &String| text::letters(other).starts_with(&text::letters(name));
        has_a_word_of(name, &self.name)
            || has_a_word_of(&self.name, name)
            || self.other_names.iter().any(starts_so)
    }

    /// Whether their work has their id but another name. Canvas gives a team's work one member's id.
    pub fn is_misnamed(&self) -> bool {
        self.work.is_some() && !self.is_in_a_team() && !self.may_be_called(&self.work_name)
    }

    /// Whether their work came under the name of their team.
    pub fn is_in_a_team(&self) -> bool {
        !self.team.is_empty() && text::letters(&self.team) == text::letters(&self.work_name)
    }
}

/// `Ali Kaya (701)`. A name that ends in the id, as `Participant 701` does, stays as it is.
pub fn with_id(name: &str, id: &str) -> String {
    if name.ends_with(id) {
        name.into()
    } else {
        format!("{name} ({id})")
    }
}
