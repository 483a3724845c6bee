//! Our own CSV, with a row for each student. Its column names are a promise, and the same in both languages.

use anyhow::Result;
use csv::{Terminator, Writer, WriterBuilder};

use super::wording;
use crate::class::Class;
use crate::text;

const COLUMNS: &str = "student id verdict level highest_stage score mistakes stage late file note";
/// These follow the columns of a part's steps, since a column never changes its place.
const LAST_COLUMNS: [&str; 3] = ["team", "by_hand", "comment"];
/// Without it, Excel reads UTF-8 in the computer's old code page.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// How a spreadsheet expects cells and scores to be written.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub delimiter: u8,
    pub decimal_mark: &'static str,
}

impl Dialect {
    /// `start` comes before the first line.
    pub(super) fn writer(self, start: &str) -> Writer<Vec<u8>> {
        WriterBuilder::new()
            .delimiter(self.delimiter)
            .terminator(Terminator::CRLF)
            .from_writer(Vec::from(start))
    }

    pub(super) fn number(self, number: f64) -> String {
        number.to_string().replace('.', self.decimal_mark)
    }
}

pub fn render(class: &Class, dialect: Dialect) -> Result<Vec<u8>> {
    let mut writer = dialect.writer(BYTE_ORDER_MARK);
    let steps = Vec::from_iter(class.part.iter().flat_map(|part| part.steps()));
    let names = steps.iter().map(|step| step.name);
    writer.write_record(COLUMNS.split(' ').chain(names).chain(LAST_COLUMNS))?;
    let yes_or_no = |is_so| if is_so { "yes" } else { "no" };
    for row in &class.rows {
        let (student, summary) = (&row.student, &row.summary);
        let findings = &summary.for_instructor.findings;
        let mistakes: Vec<&str> = findings.iter().map(|finding| finding.id).collect();
        let score = class.score(row).map(|score| dialect.number(score));
        let cells: [&str; _] = [
            &student.name,
            &student.id,
            &summary.verdict.to_string(),
            &summary.level.to_string(),
            summary.highest.map_or("", |stage| stage.name),
            &score.unwrap_or_default(),
            &mistakes.join(" "),
            summary.stage.map_or("", |stage| stage.name),
            yes_or_no(student.is_late),
            &summary.file,
            &wording::note(class, row),
        ];
        let verdict = |index| {
            summary
                .steps
                .get(index)
                .unwrap_or(&summary.verdict)
                .to_string()
        };
        let last = [
            &student.team,
            yes_or_no(row.score_by_hand().is_some()),
            row.comment(),
        ];
        let record = cells
            .into_iter()
            .map(never_a_formula)
            .chain((0..steps.len()).map(verdict));
        writer.write_record(record.chain(last.map(never_a_formula)))?;
    }
    Ok(writer.into_inner()?)
}

/// Puts `'` before whatever would start a formula, also after a `,` or `;` inside the cell:
/// a spreadsheet that expects the other separator splits the cell there.
fn never_a_formula(cell: &str) -> String {
    let mut safe = String::new();
    let mut may_start = true;
    for c in text::plain(cell).replace(['\n', '\t'], " ").chars() {
        if may_start && "=+-@＝＋－＠".contains(c) {
            safe.push('\'');
        }
        safe.push(c);
        may_start = matches!(c, ',' | ';') || may_start && (c.is_whitespace() || c == '"');
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::never_a_formula;

    #[test]
    fn no_cell_starts_a_formula_wherever_it_is_split() {
        for (cell, safe) in [
            ("=1+1", "'=1+1"),
            ("\t@SUM(A1)", " '@SUM(A1)"),
            ("a;-2,\"+3", "a;'-2,\"'+3"),
            ("Ayşe-Nur, 87.5", "Ayşe-Nur, 87.5"),
        ] {
            assert_eq!(never_a_formula(cell), safe);
        }
    }
}
