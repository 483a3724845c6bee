//! Which columns of the overrides hold the score and the comment.

use anyhow::{Result, bail};
use nimm::{Lang, phrase};

use crate::check::score::Points;
use crate::class::sheets::list::List;
use crate::class::sheets::sheet::{self, Line};
use crate::text;

pub const SCORE: &str = "score|grade|points|mark|puan|puani|skor";
pub const COMMENT: &str = "comment|comments|feedback|remark|remarks|yorum|yorumlar|aciklama";
/// In Turkish this is a grade, and also a note.
const GRADE_OR_NOTE: &str = "not|notu";
/// The other words that a score's heading may have. `Points off` is no score.
const HARMLESS: &str = "|out|of|new|final|my|uzerinden|yeni|son";

pub struct Columns {
    pub score: Option<usize>,
    pub is_percent: bool,
    pub comment: Option<usize>,
    pub last: usize,
    pub unused: Vec<usize>,
    /// Whether the file is our own CSV, in which most scores are the check's.
    pub is_our_csv: bool,
}

impl Columns {
    /// For a file without a header.
    pub fn in_order(student: usize) -> Columns {
        Columns {
            score: Some(student + 1),
            is_percent: false,
            comment: Some(student + 2),
            last: student + 2,
            unused: Vec::new(),
            is_our_csv: false,
        }
    }

    pub fn headed(list: &List, header: &Line, points: Points, lang: Lang) -> Result<Columns> {
        let is_our_csv = header.find_heading("highest_stage").is_some();
        let mut scores = columns_of(header, SCORE);
        if scores.is_empty() {
            scores = columns_of(header, GRADE_OR_NOTE);
        }
        // Our own column `note` is for the instructor alone.
        let is_a_note = |it: &usize| header.has_heading(*it, "note|not") && !scores.contains(it);
        let note = header.filled().find(is_a_note).filter(|_| !is_our_csv);
        let comment = list.columns(COMMENT).first().copied().or(note);
        let is_unused =
            |it: &usize| !list.keys.contains(it) && !scores.contains(it) && Some(*it) != comment;
        let unused: Vec<usize> = header.filled().filter(is_unused).collect();
        if scores.len() > 1 || scores.is_empty() && (comment.is_none() || !unused.is_empty()) {
            bail!(phrase!(lang,
                tr: "Puanın hangi sütunda olduğu belli değil. Yalnızca öğrencinin alacağı son puanı içeren sütunun başlığını \"puan\" yapın.",
                en: "It is not clear which column holds the score. Give the heading \"score\" to one column, with the final score that the student gets."));
        }
        let heading = scores.first().map_or("", |&column| header.cell(column));
        let scale = heading.trim_matches(|c: char| !c.is_ascii_digit());
        let is_percent = heading.contains('%');
        if !is_percent && !scale.is_empty() && sheet::number(scale) != Some(points.0) {
            let points = lang.decimal(points.0);
            bail!(phrase!(lang,
                tr: "Başlık \"{heading}\", ama puanlar {points} üzerinden veriliyor. Puanları ve başlığı buna göre düzeltin.",
                en: "The heading is \"{heading}\", but the scores are out of {points}. Correct the scores and the heading."));
        }
        Ok(Columns {
            score: scores.pop(),
            is_percent,
            comment,
            last: header.filled().next_back().unwrap_or(0),
            unused: if is_our_csv { Vec::new() } else { unused },
            is_our_csv,
        })
    }
}

/// Those whose headings have one of these words, and otherwise only harmless ones.
fn columns_of(header: &Line, words: &str) -> Vec<usize> {
    let is_in = |list: &str, word: &str| list.split('|').any(|it| it == word);
    let is_one = |&column: &usize| {
        let heading = text::fold(header.cell(column));
        let mut own = heading.split(|c: char| !c.is_alphabetic());
        own.clone().any(|word| is_in(words, word))
            && own.all(|word| is_in(words, word) || is_in(HARMLESS, word))
    };
    header.filled().filter(is_one).collect()
}
