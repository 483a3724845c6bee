//! The file of the instructor's own decisions: a student, a score and a comment on each line.
//!
//! Instructors keep these files, so whatever opens today must always open.

mod columns;

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, bail};
use nimm::{Lang, phrase};

use super::list::{Entry, List};
use super::sheet::{self, Line};
use crate::check::score::Points;
use crate::class::directory::Directory;
use crate::class::naming::is_number;
use crate::class::student::Student;
use crate::text;
use columns::{COMMENT, Columns, SCORE};

const LONGEST_COMMENT: usize = 5000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decision {
    /// Without one, the check's score stands.
    pub score: Option<f64>,
    pub comment: String,
}

/// By each student's place on the roster.
type Decisions = HashMap<usize, Decision>;

#[derive(Default)]
pub struct Overrides {
    decisions: Decisions,
    is_our_csv: bool,
    /// The headings of the columns that are not used.
    pub left_out: Vec<String>,
}

impl Overrides {
    /// In an edited CSV of ours, a score that the check gives too is no decision.
    pub fn take(&mut self, student: usize, checked: Option<f64>) -> Option<Decision> {
        let mut decision = self.decisions.remove(&student)?;
        decision
            .score
            .take_if(|score| self.is_our_csv && Some(*score) == checked);
        decision.says_something().then_some(decision)
    }
}

impl Decision {
    fn says_something(&self) -> bool {
        self.score.is_some() || !self.comment.is_empty()
    }
}

pub fn read(path: &Path, students: &[Student], points: Points, lang: Lang) -> Result<Overrides> {
    let values = format!("{SCORE}|{COMMENT}");
    let list = List::read(path, &values, &Directory::of(students), lang)?;
    let columns = match &list.header {
        Some(header) => Columns::headed(&list, header, points, lang)
            .with_context(|| header.place(path, lang))?,
        None => Columns::in_order(list.keys.first().copied().unwrap_or(0)),
    };
    let (mut of_teams, mut decisions) = (Decisions::new(), Decisions::new());
    for entry in &list.entries {
        let to = if entry.students.len() > 1 {
            &mut of_teams
        } else {
            &mut decisions
        };
        let added = refuse_an_id(&list, entry, &students[entry.students[0]], lang)
            .and_then(|()| decision(&list, &columns, &entry.line, points, lang))
            .and_then(|decision| add(to, decision, &list, entry, lang));
        added.with_context(|| entry.line.place(path, lang))?;
    }
    // A member's own score counts before the team's, and they get both comments.
    for (member, team) in of_teams {
        let own = decisions.entry(member).or_default();
        own.score = own.score.or(team.score);
        own.comment = format!("{}\n{}", team.comment, own.comment).trim().into();
    }
    Ok(Overrides {
        decisions,
        is_our_csv: columns.is_our_csv,
        left_out: list.headings(&columns.unused),
    })
}

fn refuse_an_id(list: &List, entry: &Entry, student: &Student, lang: Lang) -> Result<()> {
    let (id, cell) = (&student.id, |index| {
        entry.line.cell(entry.line.start() + index)
    });
    if list.header.is_none() && cell(1) == id && !id.is_empty() && sheet::number(cell(2)).is_some()
    {
        bail!(phrase!(lang,
            tr: "{id} öğrencinin numarası mı, puanı mı? En üste öğrenci,no,puan gibi bir başlık satırı ekleyin.",
            en: "Is {id} the student's id, or the score? Add a first line with headings, such as student,id,score."));
    }
    Ok(())
}

fn decision(
    list: &List,
    columns: &Columns,
    line: &Line,
    points: Points,
    lang: Lang,
) -> Result<Decision> {
    let cell = |column: Option<usize>| column.map_or("", |column| line.cell(column));
    let (score, comment) = (cell(columns.score), cell(columns.comment));
    let after_the_score = columns.score.map(|column| column + 1);
    let has_too_many = line.filled().next_back() > Some(columns.last);
    let decimals = cell(after_the_score);
    if list.separator == b','
        && is_number(score)
        && is_number(decimals)
        && (has_too_many || after_the_score == columns.comment)
    {
        bail!(phrase!(lang,
            tr: "{score},{decimals} tek bir puan mı, yoksa bir puan ile bir yorum mu? Puansa {score}.{decimals} yazın.",
            en: "Is {score},{decimals} one score, or a score and a comment? For a score, write {score}.{decimals}."));
    } else if has_too_many {
        let separator = char::from(list.separator).escape_default();
        bail!(phrase!(lang,
            tr: "Bu satırda fazladan hücre var. İçinde \"{separator}\" geçen yorumu tırnak içine alın ya da en üstte her sütuna bir başlık verin.",
            en: "This line has too many cells. Put a comment that holds \"{separator}\" in quotes, or give each column a heading on the first line."));
    } else if comment.chars().count() > LONGEST_COMMENT {
        bail!(phrase!(lang,
            tr: "Yorum {LONGEST_COMMENT} karakter sınırını aşıyor. Onu kısaltın.",
            en: "The comment is over the limit of {LONGEST_COMMENT} characters. Shorten it."));
    }
    Ok(Decision {
        score: (!score.is_empty())
            .then(|| read_score(score, columns.is_percent, points, lang))
            .transpose()?,
        comment: text::plain(comment),
    })
}

fn read_score(cell: &str, is_percent: bool, points: Points, lang: Lang) -> Result<f64> {
    let (digits, shown) = (cell.trim_matches(['%', ' ']), text::shorten(cell, 40));
    let whole = if is_percent || digits != cell {
        100.0
    } else {
        points.0
    };
    let Some(number) = sheet::number(digits).filter(|it| *it <= whole) else {
        let points = lang.decimal(points.0);
        bail!(phrase!(lang,
            tr: "\"{shown}\" bir puan değil. 0 ile {points} arasında bir sayı ya da %75 gibi bir yüzde yazın.",
            en: "\"{shown}\" is not a score. Give a number from 0 to {points}, or a share such as 75%."));
    };
    let has_three_decimals = digits
        .rsplit_once([',', '.'])
        .is_some_and(|it| it.1.len() == 3);
    if has_three_decimals && (1.0..=whole / 1000.0).contains(&number) {
        bail!(phrase!(lang,
            tr: "{shown} iki türlü okunabilir. Binlik ayırıcısı olmadan ve en çok iki ondalık basamakla yazın.",
            en: "{shown} can be read in two ways. Write it with no mark for thousands, and at most two decimals."));
    }
    Ok(points.times(number / whole))
}

fn add(
    to: &mut Decisions,
    decision: Decision,
    list: &List,
    entry: &Entry,
    lang: Lang,
) -> Result<()> {
    for &student in entry.students.iter().filter(|_| decision.says_something()) {
        if *to.entry(student).or_insert(decision.clone()) != decision {
            let who = list.who(entry);
            bail!(phrase!(lang,
                tr: "\"{who}\" için daha önce başka bir karar yazılmış. Satırlardan birini silin.",
                en: "\"{who}\" has another decision on an earlier line. Take one of the two out."));
        }
    }
    Ok(())
}
