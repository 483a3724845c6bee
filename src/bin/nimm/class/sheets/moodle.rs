//! Moodle's offline grading worksheet.
//!
//! Its headings are in the instructor's language, but its order is fixed: the identifier is first,
//! and the maximum follows the grade. `mod/assign/gradingtable.php` writes it.

use anyhow::{Result, bail};
use nimm::{Lang, phrase};

use super::gradebook::Layout;
use super::sheet::{self, Line};
use crate::class::naming::is_number;
use crate::class::student::{Status, Student};
use crate::text;

const IDENTIFIER: &str = "identifier|tanımlayıcı";
const NAME: &str = "full name|tam ad|tam adı|adı soyadı|ad soyad";
const STATUS: &str = "status|durum";
const GRADE: &str = "grade|not|notu|başarı notu|puan";
const MAXIMUM: &str = "maximum grade|maksimum not|en yüksek not|maksimum puan|en yüksek puan";
const COMMENT: &str = "feedback comments|geri bildirim yorumları|geri bildirim açıklamaları";
/// The words of a status, without accents.
const LATE: &str = "late gec sonrasi";
const DRAFT: &str = "draft taslak";
const SUBMITTED: &str = "submitted gonderildi";

/// The first line of headings that has a participant below it.
pub fn find_header(lines: &[Line]) -> Option<usize> {
    lines.windows(2).position(|pair| {
        let column = id_column(&pair[0]);
        let ids = [&pair[0], &pair[1]].map(|line| id_in(line.cell(column)));
        pair[0].filled().count() > 2 && matches!(ids, [None, Some(_)])
    })
}

fn id_column(header: &Line) -> usize {
    header.find_heading(IDENTIFIER).unwrap_or(header.start())
}

/// The number in `Participant 701`.
fn id_in(cell: &str) -> Option<&str> {
    let id = cell.trim_start_matches(|c: char| !c.is_ascii_digit());
    (cell.starts_with(char::is_alphabetic) && is_number(id)).then_some(id)
}

pub fn layout(lines: &[Line], wanted: Option<&str>, lang: Lang) -> Result<Layout> {
    let (header, id) = (&lines[0], id_column(&lines[0]));
    let people = || lines[1..].iter().filter(|it| id_in(it.cell(id)).is_some());
    let is_a_maximum = |&column: &usize| {
        let first = sheet::number(lines[1].cell(column));
        first > Some(0.0) && people().all(|line| sheet::number(line.cell(column)) == first)
    };
    let before_the_maximum = || header.filled().rfind(is_a_maximum)?.checked_sub(1);
    let found = header.find_heading(GRADE).or_else(before_the_maximum);
    let named = wanted.and_then(|name| header.find_heading(name));
    let Some(grade_column) = found.or(named).filter(|column| *column != id) else {
        bail!(phrase!(lang,
            tr: "Not sütunu bulunamadı. Başlığını --column ile belirtin.",
            en: "The column of grades was not found. Give its heading with --column."));
    };
    if wanted.is_some() && named != Some(grade_column) {
        bail!(phrase!(lang,
            tr: "Moodle'ın çalışma sayfasında tek bir not sütunu vardır. --column seçeneğini çıkarın.",
            en: "Moodle's worksheet has only one column of grades. Leave out --column."));
    }
    let maximum = header.find_heading(MAXIMUM).unwrap_or(grade_column + 1);
    let status = header.find_heading(STATUS);
    // Under blind marking there are no names, and the status follows the identifier.
    let after_the_id = Some(id + 1).filter(|&it| Some(it) != status && it + 1 < grade_column);
    let name = header.find_heading(NAME).or(after_the_id).unwrap_or(id);

    let student = |line: &Line| {
        let said = text::fold(status.map_or("", |column| line.cell(column)));
        let says = |words: &str| words.split(' ').any(|word| text::has_word(&said, word));
        let known_by = id..status.unwrap_or(grade_column);
        Some(Student {
            id: id_in(line.cell(id))?.into(),
            name: line
                .cell(if line.cell(name).is_empty() { id } else { name })
                .into(),
            other_names: known_by.map(|column| line.cell(column).into()).collect(),
            is_late: says(LATE),
            status: if says(DRAFT) {
                Status::Draft
            } else if says(SUBMITTED) {
                Status::Submitted
            } else {
                Status::Unknown
            },
            ..Student::default()
        })
    };
    Ok(Layout {
        grade_column,
        comment_column: header.find_heading(COMMENT),
        maximum: Some(maximum)
            .filter(is_a_maximum)
            .map_or("", |it| lines[1].cell(it))
            .into(),
        // Every site reads a decimal point. An English one would take `17,5` for 17.
        may_have_decimal_comma: !header.has_heading(grade_column, "grade"),
        students: lines.iter().map(student).collect(),
    })
}
