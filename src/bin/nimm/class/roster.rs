//! Who is in the class, and which work is whose.

use std::collections::HashMap;

use nimm::Lang;

use super::directory::Directory;
use super::naming;
use super::paths::stem;
use super::sheets::{Gradebook, Site};
use super::student::{Enrolment, Student};
use super::work::Work;
use crate::text;

pub struct Roster {
    pub works: Vec<Work>,
    /// In the order of their names.
    pub students: Vec<Student>,
}

impl Roster {
    /// Without a gradebook, each work stands for one student.
    pub fn new(works: Vec<Work>, gradebook: Option<&Gradebook>, lang: Lang) -> Roster {
        let students = gradebook.map(|it| it.students.clone()).unwrap_or_default();
        let finder = Finder::of(&students);
        let is_moodle = gradebook.is_some_and(|it| it.site == Site::Moodle);
        // A team's number may be some student's number too. Where most names differ, they are teams'.
        let named = works
            .iter()
            .filter(|it| !finder.owners(it, true).is_empty());
        let has_names = students.iter().any(|it| !it.name.ends_with(&it.id));
        let may_be_teams = has_names && named.count() * 2 < works.len();
        let needs_the_name = is_moodle && (!finder.teams.is_empty() || may_be_teams);
        let owners = Vec::from_iter(works.iter().map(|it| finder.owners(it, needs_the_name)));
        let mut roster = Roster {
            works: Vec::new(),
            students,
        };
        let stranger = gradebook.map_or(Enrolment::Unknown, |_| Enrolment::NotListed);
        for (work, owners) in works.into_iter().zip(owners) {
            roster.add(work, &owners, stranger);
        }
        for student in &mut roster.students {
            student.is_late &= student.work.is_some();
        }
        if is_moodle {
            roster.name_pages_for_moodle();
        }
        let order = |student: &Student| text::alphabetical(&student.name, lang);
        roster.students.sort_by_cached_key(order);
        roster
    }

    /// Work that has no owner gets a row of its own.
    fn add(&mut self, mut work: Work, owners: &[usize], stranger: Enrolment) {
        let earlier = owners.iter().find_map(|&it| self.students[it].work);
        if let (Some(earlier), [owner]) = (earlier, owners)
            && self.students[*owner].team.is_empty()
        {
            // The gradebook says that `Ali.py` and `Ali/` are one student's.
            return self.works[earlier].entries.extend(work.entries);
        }
        let index = self.works.len();
        work.is_certain |= !owners.is_empty();
        if owners.is_empty() || earlier.is_some() {
            let mut student = Student {
                name: work.name.clone(),
                id: work.id.clone(),
                enrolment: stranger,
                ..Student::default()
            };
            student.hands_in(&work, index);
            self.students.push(student);
        } else {
            for &owner in owners {
                self.students[owner].hands_in(&work, index);
            }
        }
        self.works.push(work);
    }

    /// Moodle takes a page for anyone on its worksheet. Among teams, it goes by the team's number.
    fn name_pages_for_moodle(&mut self) {
        for student in &mut self.students {
            let is_listed = matches!(student.enrolment, Enrolment::Line(_));
            if is_listed && student.team.is_empty() && student.feedback_name.is_none() {
                let name = naming::moodle_feedback_name(&student.name, &student.id);
                student.feedback_name = Some(name);
            }
        }
    }
}

/// Finds a work's owners among a gradebook's students.
struct Finder<'a> {
    students: &'a [Student],
    directory: Directory<'a>,
    ids: HashMap<&'a str, usize>,
    teams: HashMap<String, Vec<usize>>,
}

impl<'a> Finder<'a> {
    fn of(students: &'a [Student]) -> Finder<'a> {
        let (mut ids, mut teams) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for (index, student) in students.iter().enumerate() {
            ids.insert(student.id.as_str(), index);
            if !student.team.is_empty() {
                teams
                    .entry(team_key(&student.team))
                    .or_default()
                    .push(index);
            }
        }
        Finder {
            students,
            directory: Directory::of(students),
            ids,
            teams,
        }
    }

    /// With `needs_the_name`, an id counts only if the name agrees.
    fn owners(&self, work: &Work, needs_the_name: bool) -> Vec<usize> {
        if let Some(members) = self.teams.get(&team_key(&work.name)) {
            // Of the teams `1.1` and `11`, only the very name can tell which is meant.
            let team = |index: &usize| self.students[*index].team.replace('_', " ");
            let is_one_team = members.iter().all(|it| team(it) == team(&members[0]));
            let is_meant = |index: &usize| is_one_team || team(index) == work.name;
            return members.iter().copied().filter(is_meant).collect();
        }
        if work.id.is_empty() {
            let found = [&work.name, stem(&work.name)].map(|name| self.directory.find(name));
            let only = found.into_iter().find(|it| it.len() == 1);
            return only.unwrap_or_default().to_vec();
        }
        let is_a_person =
            |&index: &usize| !needs_the_name || self.students[index].may_be_called(&work.name);
        Vec::from_iter(self.ids.get(work.id.as_str()).copied().filter(is_a_person))
    }
}

/// A download's names lose their punctuation. Accents count, since `Grup C` is not `Grup Ç`.
fn team_key(name: &str) -> String {
    let mut key = name.to_lowercase();
    key.retain(char::is_alphanumeric);
    key
}
