//! A sheet that the instructor writes, in which each line is about one student or one team.

use std::path::Path;

use anyhow::{Context, Result, bail};
use nimm::{Lang, phrase};

use super::sheet::{Line, Sheet};
use crate::class::directory::Directory;
use crate::text;

const ID: &str = "id|no|numara|student id|student number|id number|identifier|participant|\
    öğrenci no|öğrenci numarası|tanımlayıcı|kimlik";
const NAME: &str = "student|name|full name|student name|team|öğrenci|ad|adı|isim|ad soyad|\
    adı soyadı|tam ad|öğrenci adı|takım";

pub struct List {
    pub separator: u8,
    pub header: Option<Line>,
    /// The columns that say whom a line is about.
    pub keys: Vec<usize>,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub line: Line,
    /// One student, or a team's members.
    pub students: Vec<usize>,
}

impl List {
    /// `values` are the words that start the headings of the columns that this kind of list is for.
    pub fn read(path: &Path, values: &str, directory: &Directory, lang: Lang) -> Result<List> {
        let names_somebody = |line: &Line, column| !directory.find(line.cell(column)).is_empty();
        let is_header = |line: &Line| {
            let is_a_key = |names| line.has_heading(line.start(), names);
            let has_values = line.filled().count() > 1 && !starting_with(line, values).is_empty();
            (is_a_key(ID) || is_a_key(NAME) || has_values) && !names_somebody(line, line.start())
        };
        let fit = |lines: &[Line]| {
            let is_understood =
                |line: &&Line| is_header(line) || names_somebody(line, line.start());
            lines.iter().filter(is_understood).count()
        };
        let Sheet {
            separator,
            mut lines,
            ..
        } = Sheet::read(path, lang, fit)?;
        lines.retain(|line| !["#", "sep="].iter().any(|it| line.cell(0).starts_with(it)));

        // What lies above the header is a title. Without a header, a title has one cell.
        let is_data = |line: &Line| names_somebody(line, line.start());
        let top = lines.iter().take_while(|line| !is_data(line)).count();
        let header = match lines[..top].iter().rposition(is_header) {
            Some(header) => lines.drain(..=header).next_back(),
            None => {
                let is_a_title = |line: &&Line| line.filled().count() == 1 && top < lines.len();
                let titles = lines[..top].iter().take_while(is_a_title).count();
                lines.drain(..titles);
                None
            }
        };
        // Lists that were joined have their header again.
        lines.retain(|line| {
            is_data(line) || !line.has_heading(line.start(), &format!("{ID}|{NAME}"))
        });

        let first = lines.iter().chain(&header).map(Line::start).min();
        let mut keys = Vec::new();
        if let Some(header) = &header {
            // A later column `name` may hold what to type when a program asks for a name.
            let holds_names = |column| {
                let mut filled = lines.iter().filter(|line| !line.cell(column).is_empty());
                Some(column) == first || filled.all(|line| names_somebody(line, column))
            };
            keys.extend(header.filled().filter(|&column| {
                header.has_heading(column, ID)
                    || header.has_heading(column, NAME) && holds_names(column)
            }));
        }
        if keys.is_empty() {
            keys.extend(first);
        }
        let entry = |line: Line| {
            let students = students(&line, &keys, directory, lang);
            let students = students.with_context(|| line.place(path, lang))?;
            Ok(Entry { line, students })
        };
        let entries = lines.into_iter().map(entry).collect::<Result<_>>()?;
        Ok(List {
            separator,
            header,
            keys,
            entries,
        })
    }

    /// The columns whose headings start with one of these words.
    pub fn columns(&self, words: &str) -> Vec<usize> {
        let header = self.header.as_ref();
        header.map_or(Vec::new(), |header| starting_with(header, words))
    }

    pub fn heading(&self, column: usize) -> &str {
        self.header
            .as_ref()
            .map_or("", |header| header.cell(column))
    }

    /// How the line names its student.
    pub fn who(&self, entry: &Entry) -> String {
        who(&entry.line, &self.keys)
    }
}

/// So `Answer 2` and `Score (of 20)` are found.
fn starting_with(header: &Line, words: &str) -> Vec<usize> {
    let starts_so = |&column: &usize| {
        let heading = text::fold(header.cell(column));
        let first = heading.split(|c: char| !c.is_alphabetic()).next();
        words.split('|').any(|word| Some(word) == first)
    };
    header.filled().filter(starts_so).collect()
}

fn who(line: &Line, keys: &[usize]) -> String {
    let mut cells: Vec<&str> = keys.iter().map(|&column| line.cell(column)).collect();
    cells.retain(|cell| !cell.is_empty());
    text::shorten(&cells.join(", "), 80)
}

fn students(line: &Line, keys: &[usize], directory: &Directory, lang: Lang) -> Result<Vec<usize>> {
    let who = who(line, keys);
    // One key may be unknown to us, as a university's own number is.
    let mut found: Vec<&[usize]> = keys
        .iter()
        .map(|&it| directory.find(line.cell(it)))
        .collect();
    found.retain(|students| !students.is_empty());
    let Some(mut students) = found.iter().min_by_key(|it| it.len()).map(|it| it.to_vec()) else {
        bail!(phrase!(lang,
            tr: "\"{who}\" diye bir öğrenci yok. Öğrencinin rapordaki adını ya da numarasını yazın.",
            en: "There is no student \"{who}\". Give the name or the id that the report has."));
    };
    students.retain(|student| found.iter().all(|it| it.binary_search(student).is_ok()));
    let Some(first) = students.first().map(|&it| &directory.students[it]) else {
        bail!(phrase!(lang,
            tr: "\"{who}\" iki ayrı öğrenciyi gösteriyor. Adı ya da numarayı düzeltin.",
            en: "\"{who}\" names two different students. Correct the name or the id."));
    };
    let is_the_team =
        |&column: &usize| text::letters(line.cell(column)) == text::letters(&first.team);
    if students.len() > 1 && (first.team.is_empty() || !keys.iter().any(is_the_team)) {
        bail!(phrase!(lang,
            tr: "\"{who}\" birden çok öğrenciye uyuyor. Öğrencinin numarasını yazın.",
            en: "\"{who}\" fits several students. Give the student's id instead."));
    }
    Ok(students)
}
