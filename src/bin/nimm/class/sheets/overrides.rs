//! The file of the instructor's own decisions: a student, a score and a comment on each line.
//!
//! Instructors keep these files, so whatever opens today must always open.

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

const SCORE: &str = "score|grade|points|mark|puan|puani|skor";
const COMMENT: &str = "comment|comments|feedback|remark|remarks|yorum|yorumlar|aciklama";
/// In Turkish this is a grade, and also a note.
const GRADE_OR_NOTE: &str = "not|notu";
const LONGEST_COMMENT: usize = 5000;

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// Without one, the check's score stands.
    pub score: Option<f64>,
    pub comment: String,
}

/// By each student's place on the roster.
pub type Overrides = HashMap<usize, Decision>;

struct Columns {
    score: Option<usize>,
    comment: Option<usize>,
    last: usize,
}

pub fn read(path: &Path, students: &[Student], points: Points, lang: Lang) -> Result<Overrides> {
    let values = format!("{SCORE}|{COMMENT}");
    let list = List::read(path, &values, &Directory::of(students), lang)?;
    let columns = match &list.header {
        Some(header) => headed(&list, header, lang).with_context(|| header.place(path, lang))?,
        None => in_order(list.keys.first().copied().unwrap_or(0)),
    };
    let (mut of_teams, mut own) = (Overrides::new(), Overrides::new());
    for entry in &list.entries {
        let decisions = if entry.students.len() > 1 {
            &mut of_teams
        } else {
            &mut own
        };
        let added = decision(&list, &columns, &entry.line, points, lang)
            .and_then(|decision| add(decisions, decision, &list, entry, lang));
        added.with_context(|| entry.line.place(path, lang))?;
    }
    // A member's own line counts for more than the team's.
    of_teams.extend(own);
    Ok(of_teams)
}

fn in_order(student: usize) -> Columns {
    Columns {
        score: Some(student + 1),
        comment: Some(student + 2),
        last: student + 2,
    }
}

fn headed(list: &List, header: &Line, lang: Lang) -> Result<Columns> {
    let first = |words| list.columns(words).first().copied();
    let mut scores = list.columns(SCORE);
    let mut comment = first(COMMENT).or(first("note|notes"));
    if scores.is_empty() {
        scores = list.columns(GRADE_OR_NOTE);
    } else {
        comment = comment.or(first(GRADE_OR_NOTE));
    }
    if scores.is_empty() {
        let is_free = |column: &usize| !list.keys.contains(column) && Some(*column) != comment;
        scores = header.filled().filter(is_free).collect();
    }
    if scores.len() > 1 || scores.is_empty() && comment.is_none() {
        bail!(phrase!(lang,
            tr: "Puanın hangi sütunda olduğu belli değil. Yalnızca o sütunun başlığını \"puan\" yapın.",
            en: "It is not clear which column holds the score. Give the heading \"score\" to that column alone."));
    }
    Ok(Columns {
        score: scores.pop(),
        comment,
        last: header.filled().next_back().unwrap_or(0),
    })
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
            en: "The comment is past the limit of {LONGEST_COMMENT} characters. Shorten it."));
    }
    Ok(Decision {
        score: (!score.is_empty())
            .then(|| read_score(score, points, lang))
            .transpose()?,
        comment: text::plain(comment),
    })
}

fn read_score(cell: &str, points: Points, lang: Lang) -> Result<f64> {
    let (digits, shown) = (cell.trim_matches(['%', ' ']), text::shorten(cell, 40));
    let whole = if digits == cell { points.0 } else { 100.0 };
    let Some(number) = sheet::number(digits).filter(|it| *it <= whole) else {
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
    to: &mut Overrides,
    decision: Decision,
    list: &List,
    entry: &Entry,
    lang: Lang,
) -> Result<()> {
    let says_something = decision.score.is_some() || !decision.comment.is_empty();
    for &student in entry.students.iter().filter(|_| says_something) {
        if *to.entry(student).or_insert(decision.clone()) != decision {
            let who = list.who(entry);
            bail!(phrase!(lang,
                tr: "\"{who}\" için daha önce başka bir karar yazılmış. Satırlardan birini silin.",
                en: "\"{who}\" has another decision on an earlier line. Take one of the two out."));
        }
    }
    Ok(())
}
