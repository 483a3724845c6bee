//! A course site's own sheet of grades. It is the list of the class, and we fill it in.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, bail};
use nimm::{Lang, phrase};
use unicode_normalization::UnicodeNormalization;

use super::sheet::{self, Line, Sheet};
use super::{canvas, moodle};
use crate::class::student::{Enrolment, Student};
use crate::text;

const TEAM: &str = "group|team|grup|takım|groupe|grupo|gruppe|gruppo|groep|skupina";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Moodle,
    Canvas,
}

pub struct Gradebook {
    pub site: Site,
    pub separator: u8,
    /// The header, and every line below it.
    pub lines: Vec<Line>,
    pub students: Vec<Student>,
    pub grade_column: usize,
    pub comment_column: Option<usize>,
    pub maximum: Option<f64>,
    pub has_decimal_comma: bool,
}

/// What a site's reader finds in the lines from the header on.
pub(super) struct Layout {
    pub grade_column: usize,
    pub comment_column: Option<usize>,
    /// As the sheet writes it.
    pub maximum: String,
    /// Whether the site reads `17,5` rightly, if the sheet is written so.
    pub may_have_decimal_comma: bool,
    /// For each line, its student if it has one.
    pub students: Vec<Option<Student>>,
}

impl Gradebook {
    /// `column` names the column to fill.
    pub fn read(path: &Path, column: Option<&str>, lang: Lang) -> Result<Gradebook> {
        let Sheet {
            separator,
            mut lines,
            ..
        } = Sheet::read(path, lang, |lines| find_header(lines).is_some())?;
        let name = path.display();
        let Some((site, header)) = find_header(&lines) else {
            bail!(phrase!(lang,
                tr: "{name} ne Moodle'ın notlandırma çalışma sayfası ne de Canvas'ın not defteri; ya da içinde öğrenci yok. Moodle'da ödevin kendi sayfasından, Canvas'ta Notlar sayfasından yeniden indirin.",
                en: "{name} is neither Moodle's grading worksheet nor Canvas's gradebook, or it has no students. Download it again: in Moodle from the assignment's own page, in Canvas from Grades."));
        };
        lines.drain(..header);
        let layout = match site {
            Site::Moodle => moodle::layout(&lines, column, lang),
            Site::Canvas => canvas::layout(&lines, column, lang),
        };
        let layout = layout.with_context(|| lines[0].place(path, lang))?;

        let (team, mut ids) = (lines[0].find_heading(TEAM), HashSet::new());
        let mut students = Vec::new();
        for (index, (line, student)) in lines.iter().zip(layout.students).enumerate() {
            let Some(student) = student else { continue };
            let (id, place) = (&student.id, line.place(path, lang));
            if !ids.insert(id.clone()) {
                bail!(phrase!(lang,
                    tr: "{place}: {id} numarası daha önceki bir satırda da var. Dosyayı yeniden indirin.",
                    en: "{place}: The id {id} is on an earlier line too. Download the sheet again."));
            } else if line.filled().next_back() >= Some(lines[0].cells.len()) {
                bail!(phrase!(lang,
                    tr: "{place}: Bu satırda başlıktan daha çok hücre var; notu yanlış sütuna düşebilir. Dosyayı yeniden indirin.",
                    en: "{place}: This line has more cells than the header, so its grade might land in the wrong column. Download the sheet again."));
            }
            students.push(Student {
                name: on_one_line(&student.name),
                team: on_one_line(team.map_or("", |column| line.cell(column))),
                enrolment: Enrolment::Line(index),
                ..student
            });
        }
        if students.is_empty() {
            bail!(phrase!(lang,
                tr: "{name} içinde numarası olan hiçbir öğrenci yok. Dosyayı yeniden indirin.",
                en: "{name} has no student with an id. Download the sheet again."));
        }
        let maximum = &layout.maximum;
        Ok(Gradebook {
            site,
            separator,
            students,
            grade_column: layout.grade_column,
            comment_column: layout.comment_column,
            maximum: sheet::number(maximum).filter(|it| *it > 0.0),
            has_decimal_comma: layout.may_have_decimal_comma
                && maximum.rfind(',') > maximum.rfind('.'),
            lines,
        })
    }

    /// The grade that the sheet has for a student already.
    fn grade_of(&self, student: &Student) -> &str {
        match student.enrolment {
            Enrolment::Line(index) => self.lines[index].cell(self.grade_column),
            Enrolment::Unknown | Enrolment::NotListed => "",
        }
    }

    /// Whether the sheet has another grade than this for a student.
    pub fn differs(&self, student: &Student, score: f64) -> bool {
        sheet::number(self.grade_of(student)).is_some_and(|grade| grade != score)
    }

    /// Canvas writes these for a student who is excused, or was not given the assignment.
    pub fn is_exempt(&self, student: &Student) -> bool {
        ["EX", "N/A"].contains(&self.grade_of(student).to_uppercase().as_str())
    }
}

fn find_header(lines: &[Line]) -> Option<(Site, usize)> {
    let on_canvas = lines.iter().position(canvas::is_header);
    let on_moodle = || Some((Site::Moodle, moodle::find_header(lines)?));
    on_canvas.map(|it| (Site::Canvas, it)).or_else(on_moodle)
}

fn on_one_line(cell: &str) -> String {
    let cell = text::shorten(&text::plain(cell).nfc().collect::<String>(), 200);
    cell.split_whitespace().collect::<Vec<_>>().join(" ")
}
