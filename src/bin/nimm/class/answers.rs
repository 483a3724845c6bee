//! The file that gives single students their own opening answers.
//!
//! Each line holds a student's name or id, and then the lines to type. Instructors keep these
//! files, so whatever opens today must always open.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use nimm::{Lang, phrase};

use super::roster::Student;
use crate::submission::one_line;
use crate::{files, text};

/// Stands for an empty line, since spreadsheets pad short rows with empty cells.
const ENTER: &str = "(enter)";
const HEADINGS: [&str; 7] = ["student", "id", "name", "ogrenci", "ad", "no", "numara"];

/// The answers, by each student's place on the roster.
pub type Answers = HashMap<usize, Vec<String>>;

pub fn read(path: &Path, students: &[Student], lang: Lang) -> Result<Answers> {
    let contents = files::read_text(path, lang)?;
    let directory = Directory::of(students);
    let known_students = |lines: &Vec<(usize, Vec<String>)>| {
        let is_known = |cells: &[String]| !directory.find(&cells[0]).is_empty();
        lines.iter().filter(|(_, cells)| is_known(cells)).count()
    };
    // The separator is the one with which the most students are found. The last wins a tie.
    let readings = [b'\t', b';', b','].map(|separator| lines(&contents, separator));
    let lines = readings.into_iter().max_by_key(known_students);

    let mut answers = Answers::new();
    for (number, cells) in lines.unwrap_or_default() {
        let name = path.display();
        add(&mut answers, &cells, &directory, lang).with_context(
            || phrase!(lang, tr: "{name}, satır {number}", en: "{name}, line {number}"),
        )?;
    }
    Ok(answers)
}

/// The cells of each line that has any, with its number.
fn lines(contents: &str, separator: u8) -> Vec<(usize, Vec<String>)> {
    let cells = |line: &str| {
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader.has_headers(false).delimiter(separator);
        let mut reader = reader.from_reader(line.as_bytes());
        let record = reader.records().next()?.ok()?;
        let mut cells: Vec<String> = record.iter().map(tidy).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        let first = cells.first()?;
        (!first.starts_with('#') && !first.starts_with("sep=")).then_some(cells)
    };
    let has_cells = |(_, line): &(usize, &str)| line.contains(|c: char| !" \t,;".contains(c));
    let numbered = (1..).zip(contents.lines()).filter(has_cells);
    numbered
        .filter_map(|(number, line)| Some((number, cells(line)?)))
        .collect()
}

/// Takes away quotes that follow a space, which the CSV reader leaves in the cell.
fn tidy(cell: &str) -> String {
    let cell = cell.trim();
    let inside = cell
        .strip_prefix('"')
        .and_then(|cell| cell.strip_suffix('"'));
    inside.unwrap_or(cell).to_string()
}

fn add(answers: &mut Answers, cells: &[String], directory: &Directory, lang: Lang) -> Result<()> {
    let who = text::shorten(&cells[0], 80);
    let student = match directory.find(&cells[0]) {
        [student] => *student,
        [] if HEADINGS.contains(&loosely(&who).as_str()) => return Ok(()),
        [] => bail!(phrase!(lang,
            tr: "\"{who}\" diye bir öğrenci yok. Satıra rapordaki ad ya da numarayla başlayın; ardından virgül ve yanıtlar gelsin.",
            en: "There is no student \"{who}\". Begin the line with a name or id from the report, then a comma and the answers.")),
        _ => bail!(phrase!(lang,
            tr: "\"{who}\" birden çok öğrenciye uyuyor. Öğrencinin numarasını yazın.",
            en: "\"{who}\" fits several students. Give the student's id instead.")),
    };
    let line = |cell: &String| {
        if text::fold(cell) == ENTER {
            Ok(String::new())
        } else {
            one_line(cell, lang).map_err(|why| anyhow!(why))
        }
    };
    let lines: Vec<String> = cells[1..].iter().map(line).collect::<Result<_>>()?;
    if *answers.entry(student).or_insert(lines.clone()) != lines {
        bail!(phrase!(lang,
            tr: "\"{who}\" için daha önce başka yanıtlar verilmiş. Hepsini tek satıra yazın.",
            en: "\"{who}\" has other answers on an earlier line. Put all of them on one line."));
    }
    Ok(())
}

/// Students by name and by id: as written, and without regard to case or accents.
#[derive(Default)]
struct Directory {
    exact: HashMap<String, Vec<usize>>,
    loose: HashMap<String, Vec<usize>>,
}

impl Directory {
    fn of(students: &[Student]) -> Directory {
        let mut directory = Directory::default();
        for (index, Student { person, .. }) in students.iter().enumerate() {
            let mut keys = vec![&person.name, &person.id];
            keys.dedup();
            for key in keys.into_iter().filter(|key| !key.is_empty()) {
                directory.exact.entry(key.clone()).or_default().push(index);
                directory.loose.entry(loosely(key)).or_default().push(index);
            }
        }
        directory
    }

    fn find(&self, who: &str) -> &[usize] {
        let found = self.exact.get(who).or(self.loose.get(&loosely(who)));
        found.map_or(&[], Vec::as_slice)
    }
}

/// A spreadsheet drops an id's leading zeros, and our CSV may put `'` before a name.
fn loosely(name: &str) -> String {
    let name = text::fold(name);
    let words = name.trim_start_matches(['\'', '0']).split_whitespace();
    words.collect::<Vec<_>>().join(" ")
}
