//! The file that gives single students their own opening answers.
//!
//! Each line holds a student's name or id, and then the lines to type. Instructors keep these
//! files, so whatever opens today must always open.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use nimm::{Lang, phrase};

use super::list::{Entry, List};
use crate::class::directory::Directory;
use crate::class::student::Student;
use crate::submission::one_line;
use crate::text;

/// Stands for an empty line, since spreadsheets pad short rows with empty cells.
const ENTER: &str = "(enter)";
const ANSWER: &str = "answer|answers|yanit|yanitlar|cevap|cevaplar";
const REMARK: &str = "note|notes|comment|comments|section|email|not|notlar|yorum|aciklama|sube";
/// A shorter id may well be the answer to a menu.
const SHORTEST_SURE_ID: usize = 3;

#[derive(Default)]
pub struct Answers {
    /// By each work's place on the roster.
    pub lines: HashMap<usize, Vec<String>>,
    /// The headings of the columns that are not typed.
    pub left_out: Vec<String>,
}

pub fn read(path: &Path, students: &[Student], lang: Lang) -> Result<Answers> {
    let list = List::read(path, ANSWER, &Directory::of(students), lang)?;
    let left_out = other_columns(&list);
    let mut answers = Answers::default();
    for entry in &list.entries {
        let student = &students[entry.students[0]];
        let mut add = || {
            let lines = typed_lines(&list, entry, &left_out, lang)?;
            refuse_an_id(&list, &lines, student, lang)?;
            let known = student.work.map(|work| answers.lines.entry(work));
            if known.is_some_and(|known| *known.or_insert(lines.clone()) != lines) {
                let who = list.who(entry);
                bail!(phrase!(lang,
                    tr: "\"{who}\" için daha önce başka yanıtlar verilmiş. Hepsini tek satıra yazın.",
                    en: "\"{who}\" has other answers on an earlier line. Put all of them on one line."));
            }
            Ok(())
        };
        add().with_context(|| entry.line.place(path, lang))?;
    }
    answers.left_out = list.headings(&left_out);
    Ok(answers)
}

/// Where some headings say `answer`, the columns with other headings. Else only the remarks.
fn other_columns(list: &List) -> Vec<usize> {
    let answers = list.columns(ANSWER);
    if answers.is_empty() {
        return list.columns(REMARK);
    }
    let headed = list.header.iter().flat_map(|header| header.filled());
    (headed.filter(|column| !answers.contains(column) && !list.keys.contains(column))).collect()
}

fn typed_lines(list: &List, entry: &Entry, left_out: &[usize], lang: Lang) -> Result<Vec<String>> {
    let is_typed = |column: &usize| !list.keys.contains(column) && !left_out.contains(column);
    let start = list.keys.iter().chain(&list.columns(ANSWER)).min().copied();
    let columns = (start.unwrap_or(0)..entry.line.cells.len()).filter(is_typed);
    let mut cells: Vec<&str> = columns.map(|column| entry.line.cell(column)).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    let line = |cell: &str| {
        if text::fold(cell) == ENTER {
            Ok(String::new())
        } else {
            one_line(cell, lang).map_err(|why| anyhow!(why))
        }
    };
    cells.into_iter().map(line).collect()
}

fn refuse_an_id(list: &List, lines: &[String], student: &Student, lang: Lang) -> Result<()> {
    let id = &student.id;
    if list.header.is_none() && id.len() >= SHORTEST_SURE_ID && lines.first() == Some(id) {
        bail!(phrase!(lang,
            tr: "{id} öğrencinin numarası mı, bir yanıt mı? En üste öğrenci,no,yanıt gibi bir başlık satırı ekleyin.",
            en: "Is {id} the student's id, or an answer? Add a first line with headings, such as student,id,answer."));
    }
    Ok(())
}
