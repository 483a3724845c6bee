//! A sheet that the instructor writes, in which each line is about one student or one team.

use std::path::Path;

use anyhow::{Context, Result, bail};
use nimm::{Lang, phrase};

use super::sheet::{self, Line, Sheet};
use crate::class::directory::Directory;
use crate::class::student::Student;
use crate::text;

const ID: &str = "id|no|numara|student id|student number|id number|identifier|participant|\
    öğrenci no|öğrenci numarası|tanımlayıcı|kimlik";
const NAME: &str = "student|name|full name|student name|team|öğrenci|ad|adı|isim|ad soyad|\
    adı soyadı|tam ad|öğrenci adı|takım|first name|last name|surname|soyad|soyadı";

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
        let reader = Reader { values, directory };
        let fit = |lines: &[Line]| {
            let is_understood = |line: &&Line| reader.is_header(line) || reader.is_data(line);
            lines.iter().filter(is_understood).count()
        };
        let Sheet {
            separator,
            mut lines,
            ..
        } = Sheet::read(path, lang, fit)?;
        let header = reader.take_header(&mut lines);
        let keys = reader.keys(header.as_ref(), &lines);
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

    /// The headings of these columns.
    pub fn headings(&self, columns: &[usize]) -> Vec<String> {
        let heading = |&column: &usize| Some(self.header.as_ref()?.cell(column).into());
        columns.iter().filter_map(heading).collect()
    }

    /// How the line names its student.
    pub fn who(&self, entry: &Entry) -> String {
        who(&entry.line, &self.keys)
    }
}

/// Tells a list's parts apart by the students that they name.
struct Reader<'a> {
    values: &'a str,
    directory: &'a Directory<'a>,
}

impl Reader<'_> {
    fn names_somebody(&self, text: &str) -> bool {
        !self.directory.find(text).is_empty()
    }

    fn is_data(&self, line: &Line) -> bool {
        self.names_somebody(line.cell(line.start()))
    }

    fn is_header(&self, line: &Line) -> bool {
        let is_a_value = |column| {
            sheet::number(line.cell(column)).is_some() || self.names_somebody(line.cell(column))
        };
        let heads_values = line.filled().count() > 1
            && !starting_with(line, self.values).is_empty()
            && !line.filled().any(is_a_value);
        (starts_with_a_key(line) || heads_values) && !self.is_data(line)
    }

    /// A lone cell, unless it is a line that lacks its separator, such as `Ali Kaya 80`.
    fn is_title(&self, line: &Line) -> bool {
        let cell = text::shorten(line.cell(line.start()), 200);
        let mut ends = cell.match_indices(|c: char| !c.is_alphanumeric());
        line.filled().count() == 1 && !ends.any(|(end, _)| self.names_somebody(&cell[..end]))
    }

    /// Leaves only the lines that are about students.
    fn take_header(&self, lines: &mut Vec<Line>) -> Option<Line> {
        let is_a_remark = |line: &Line| {
            let heads_a_count = line.cell(0) == "#" && self.is_header(line);
            ["#", "sep="].iter().any(|it| line.cell(0).starts_with(it)) && !heads_a_count
        };
        lines.retain(|line| !is_a_remark(line));
        let top = lines.iter().take_while(|line| !self.is_data(line)).count();
        let header = lines[..top].iter().rposition(|line| self.is_header(line));
        let header = header.and_then(|header| lines.drain(..=header).next_back());
        if header.is_none() && top < lines.len() {
            let titles = lines[..top].iter().take_while(|line| self.is_title(line));
            lines.drain(..titles.count());
        }
        // Lists that were joined have their header again.
        lines.retain(|line| self.is_data(line) || !starts_with_a_key(line));
        header
    }

    fn keys(&self, header: Option<&Line>, lines: &[Line]) -> Vec<usize> {
        let first = lines.iter().chain(header).map(Line::start).min();
        let Some(header) = header else {
            return Vec::from_iter(first);
        };
        // Where no heading says otherwise, a later column `name` may hold what to type for a name.
        let has_values = !starting_with(header, self.values).is_empty();
        let holds_names = |column| {
            let mut cells = lines.iter().map(|line| line.cell(column));
            has_values
                || Some(column) == first
                || cells.all(|it| it.is_empty() || self.names_somebody(it))
        };
        let is_a_key = |&column: &usize| {
            header.has_heading(column, ID)
                || header.has_heading(column, NAME) && holds_names(column)
        };
        let keys: Vec<usize> = header.filled().filter(is_a_key).collect();
        if keys.is_empty() {
            Vec::from_iter(first)
        } else {
            keys
        }
    }
}

fn starts_with_a_key(line: &Line) -> bool {
    [ID, NAME]
        .iter()
        .any(|names| line.has_heading(line.start(), names))
}

/// So `Answer 2` is found by `answer`.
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
    let cells = Vec::from_iter(keys.iter().map(|&column| line.cell(column)));
    let mut names = cells.clone();
    names.retain(|cell| cell.contains(char::is_alphabetic) && !cell.contains(char::is_numeric));
    // A name may have two columns, and a number may be unknown to us, as a university's own is.
    let whole_name = names.join(" ");
    let spellings = cells.iter().copied().chain([whole_name.as_str()]);
    let mut found: Vec<&[usize]> = spellings.map(|it| directory.find(it)).collect();
    found.retain(|students| !students.is_empty());
    let Some(mut students) = found.iter().min_by_key(|it| it.len()).map(|it| it.to_vec()) else {
        bail!(phrase!(lang,
            tr: "\"{who}\" diye bir öğrenci yok. Öğrencinin rapordaki adını ya da numarasını yazın.",
            en: "There is no student \"{who}\". Give the name or the id that the report has."));
    };
    students.retain(|student| found.iter().all(|it| it.binary_search(student).is_ok()));
    let is_theirs = |student: &&Student| {
        let fits = |name: &&str| student.may_be_called(name) || !directory.find(name).is_empty();
        names.is_empty() || names.iter().any(fits)
    };
    let first = students.first().map(|&it| &directory.students[it]);
    let Some(first) = first.filter(is_theirs) else {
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
