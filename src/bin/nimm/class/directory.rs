//! Finds a student by what somebody has typed: a name, an id, a login or a team.

use std::collections::HashMap;

use super::student::Student;
use crate::text;

type Keys = fn(&Student) -> Vec<&String>;
type Spelling = fn(&str) -> String;

/// The ways to look, from the strictest. The first that finds anybody counts.
const WAYS: [(Keys, Spelling); 5] = [
    (name_and_id, str::to_string),
    (name_and_id, loosely),
    (name_and_id, in_any_order),
    (other_names, loosely),
    (every_name, text::letters),
];

pub struct Directory<'a> {
    pub students: &'a [Student],
    tables: [HashMap<String, Vec<usize>>; WAYS.len()],
}

impl Directory<'_> {
    pub fn of(students: &[Student]) -> Directory<'_> {
        let tables = WAYS.map(|(keys, spelling)| {
            let mut table: HashMap<String, Vec<usize>> = HashMap::new();
            for (index, student) in students.iter().enumerate() {
                for key in keys(student).into_iter().filter(|key| !key.is_empty()) {
                    let found = table.entry(spelling(key)).or_default();
                    found.extend((found.last() != Some(&index)).then_some(index));
                }
            }
            table
        });
        Directory { students, tables }
    }

    /// The places of all the students whom this may mean, in order.
    pub fn find(&self, who: &str) -> &[usize] {
        let mut ways = WAYS.iter().zip(&self.tables);
        let found = ways.find_map(|((_, spelling), table)| {
            table.get(&Some(spelling(who)).filter(|key| !key.is_empty())?)
        });
        found.map_or(&[], Vec::as_slice)
    }
}

fn name_and_id(student: &Student) -> Vec<&String> {
    vec![&student.name, &student.id]
}

fn other_names(student: &Student) -> Vec<&String> {
    let of_their_work = [&student.team, &student.work_name];
    student.other_names.iter().chain(of_their_work).collect()
}

/// No id is among them: `7,0` is not the student 70.
fn every_name(student: &Student) -> Vec<&String> {
    let mut names = vec![&student.name, &student.team];
    names.retain(|name| name.contains(char::is_alphabetic));
    names
}

/// A spreadsheet drops an id's leading zeros, and our CSV may put `'` before a name.
fn loosely(name: &str) -> String {
    let name = text::fold(name);
    let words = name.trim_start_matches(['\'', '0']).split_whitespace();
    words.collect::<Vec<_>>().join(" ")
}

/// `Kaya, Ali` is `Ali Kaya`, and `ali_kaya` too.
fn in_any_order(name: &str) -> String {
    let name = text::fold(name);
    let mut words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).collect();
    words.retain(|word| !word.is_empty());
    words.sort_unstable();
    words.join(" ")
}
