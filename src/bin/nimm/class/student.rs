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

impl Student {
    pub(super) fn hands_in(&mut self, work: &Work, index: usize) {
        self.work = Some(index);
        self.work_name.clone_from(&work.name);
        self.is_late |= work.is_late;
        self.feedback_name.clone_from(&work.feedback_name);
    }

    /// Whether a name from a download has any word of theirs. Canvas makes `kayaali` of `Kaya, Ali`.
    pub fn may_be_called(&self, name: &str) -> bool {
        let (name, own) = (text::letters(name), text::fold(&self.name));
        let mut words = own.split(|c: char| !c.is_alphabetic());
        // Under blind marking, the download has `Participant` for `Participant 701`.
        let starts_so = |other: &String| text::letters(other).starts_with(&name);
        text::letters(&own) == name
            || words.any(|word| word.len() > 1 && name.contains(word))
            || self.other_names.iter().any(starts_so)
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
