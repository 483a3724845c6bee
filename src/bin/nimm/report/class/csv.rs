//! The gradebook. Its column names are a promise, and the same in both languages.

use anyhow::Result;
use csv::{Terminator, WriterBuilder};

use crate::class::Class;
use crate::text;

const COLUMNS: &str = "student id verdict level highest_stage score mistakes stage late file note";
/// Without it, Excel reads UTF-8 in the computer's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// How a spreadsheet expects cells and scores to be written.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub delimiter: u8,
    pub decimal_mark: &'static str,
}

pub fn render(class: &Class, dialect: Dialect) -> Result<Vec<u8>> {
    let mut writer = WriterBuilder::new()
        .delimiter(dialect.delimiter)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let steps = Vec::from_iter(class.part.iter().flat_map(|part| part.steps()));
    writer.write_record(COLUMNS.split(' ').chain(steps.iter().map(|step| step.name)))?;
    for row in &class.rows {
        let mistakes: Vec<&str> = row.findings.iter().map(|finding| finding.id).collect();
        let cells: [&str; _] = [
            &row.person.name,
            &row.person.id,
            &row.verdict.to_string(),
            &row.level.to_string(),
            row.highest.map_or("", |stage| stage.name),
            &class.score(row).replace('.', dialect.decimal_mark),
            &mistakes.join(" "),
            row.stage.map_or("", |stage| stage.name),
            if row.person.is_late { "yes" } else { "no" },
            &row.file,
            &row.note(),
        ];
        let verdict = |index| row.steps.get(index).unwrap_or(&row.verdict).to_string();
        let verdicts = (0..steps.len()).map(verdict);
        writer.write_record(cells.into_iter().map(never_a_formula).chain(verdicts))?;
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
