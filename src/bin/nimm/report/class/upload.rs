//! The course site's own sheet, with the grades filled in.

use anyhow::Result;
use maud::html;
use nimm::{Lang, phrase};

use super::csv::{BYTE_ORDER_MARK, Dialect};
use super::wording;
use crate::class::sheets::{Gradebook, Site};
use crate::class::{Class, Enrolment, Row};

/// A title above the header and empty columns before it are left out, since no site takes them.
pub fn render(class: &Class, sheet: &Gradebook) -> Result<Vec<u8>> {
    let mut rows: Vec<Option<&Row>> = vec![None; sheet.lines.len()];
    for row in &class.rows {
        if let Enrolment::Line(index) = row.student.enrolment {
            rows[index] = Some(row);
        }
    }
    // With the mark, Canvas would not find a first heading `LastName`.
    let start = if sheet.site == Site::Moodle {
        BYTE_ORDER_MARK
    } else {
        ""
    };
    let dialect = Dialect {
        delimiter: sheet.separator,
        decimal_mark: if sheet.has_decimal_comma { "," } else { "." },
    };
    let mut writer = dialect.writer(start);
    let header = &sheet.lines[0];
    for (line, row) in sheet.lines.iter().zip(rows) {
        let cell = |column| {
            let old = line.cells.get(column).unwrap_or_default();
            let new = if column == sheet.grade_column {
                row.and_then(|row| score(class, sheet, row))
                    .map(|score| dialect.number(score))
            } else {
                row.filter(|_| Some(column) == sheet.comment_column)
                    .and_then(|row| comment(class, row, old))
            };
            new.unwrap_or_else(|| old.into())
        };
        writer.write_record((header.start()..header.cells.len()).map(cell))?;
    }
    Ok(writer.into_inner()?)
}

/// The score to write. A student who has none, or who is excused, keeps what the sheet has.
fn score(class: &Class, sheet: &Gradebook, row: &Row) -> Option<f64> {
    let checked = class.score(row).filter(|_| !sheet.is_exempt(&row.student));
    row.score_by_hand().or(checked)
}

/// Moodle shows this cell as HTML. It keeps what it holds, but for a word of ours that is no longer true.
fn comment(class: &Class, row: &Row, old: &str) -> Option<String> {
    let by_hand = |lang: Lang| {
        lang.pick(
            "Puanı eğitmeniniz verdi.",
            "Your instructor gave this score by hand.",
        )
    };
    let mut cell = old.to_string();
    if row.score_by_hand().is_none() && class.score(row).is_some() {
        cell = Lang::BOTH
            .iter()
            .fold(cell, |cell, &lang| cell.replace(by_hand(lang), ""));
    }
    let mark = row
        .score_by_hand()
        .map(|_| by_hand(row.summary.for_student.lang));
    for part in [mark.unwrap_or_default(), row.comment()].map(as_html) {
        if !cell.contains(&part) {
            cell = format!("{cell} {part}");
        }
    }
    (cell != old).then(|| cell.trim().into())
}

/// A first sign becomes its number, so that a spreadsheet sees no formula and the student no `'`.
fn as_html(text: &str) -> String {
    let html = html! { (text) }.into_string().replace('\n', " ");
    match html.strip_prefix(['=', '+', '-', '@']) {
        Some(rest) => format!("&#{};{rest}", html.as_bytes()[0]),
        None => html,
    }
}

/// What to know before the file is uploaded.
pub fn warnings(class: &Class, sheet: &Gradebook) -> Vec<String> {
    let (lang, points) = (class.lang, class.points);
    let names = |is_meant: &dyn Fn(&Row) -> bool| {
        wording::names(class.rows.iter().filter(|row| is_meant(row)), lang)
    };
    let is_changed =
        |row: &Row| score(class, sheet, row).is_some_and(|it| sheet.differs(&row.student, it));
    let is_exempt = |row: &Row| class.score(row).is_some() && score(class, sheet, row).is_none();
    let is_open = |row: &Row| class.score(row).is_none() && !row.is_absent();
    let too_many_points = (sheet.maximum.filter(|maximum| points.0 > *maximum))
        .map(|maximum| [points.0, maximum].map(|it| lang.decimal(it)));
    let warnings = [
        names(&is_open).map(|names| phrase!(lang,
            tr: "Henüz puanı olmadığı için notu yazılmayanlar: {names}.",
            en: "These have no score yet, so their grades are not filled in: {names}.")),
        names(&is_changed).map(|names| phrase!(lang,
            tr: "Not defterinde şunların başka bir notu vardı; yüklerseniz değişir: {names}. Bir notu korumak için onu --overrides dosyasına yazın.",
            en: "The gradebook had another grade for these, which the upload will replace: {names}. To keep one, put it in the file of --overrides.")),
        names(&is_exempt).map(|names| phrase!(lang,
            tr: "Not defterinde muaf (EX ya da N/A) göründükleri için notu yazılmayanlar: {names}.",
            en: "The gradebook excuses these (EX or N/A), so their grades are not filled in: {names}.")),
        too_many_points.map(|[points, maximum]| phrase!(lang,
            tr: "--points {points} değeri, not defterindeki en yüksek nottan ({maximum}) büyük. Moodle bunu aşan notları almaz; Canvas ek puan sayar.",
            en: "--points {points} is more than the gradebook's maximum of {maximum}. Moodle skips a grade above it, and Canvas counts it as extra credit.")),
    ];
    warnings.into_iter().flatten().collect()
}
