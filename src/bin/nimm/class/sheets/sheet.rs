//! Reads a CSV file as a spreadsheet saves it, with any of the usual separators.

use std::path::Path;

use anyhow::{Result, bail};
use csv::{ReaderBuilder, StringRecord};
use nimm::{Lang, phrase};

use crate::{files, text};

const LARGEST_MB: u64 = 16;
/// Is put after the last line. An open quote swallows it.
const END: &str = "\u{4}";

pub struct Sheet {
    pub separator: u8,
    /// Those that have any text.
    pub lines: Vec<Line>,
    has_an_open_quote: bool,
}

pub struct Line {
    /// Counted from 1, as an editor shows it.
    pub number: u64,
    pub cells: StringRecord,
}

impl Sheet {
    /// The separator is the one whose lines `fit` best, and else the one that makes the most cells.
    pub fn read<K: Ord>(path: &Path, lang: Lang, fit: impl Fn(&[Line]) -> K) -> Result<Sheet> {
        let contents = files::read_text_up_to(LARGEST_MB, path, lang)? + "\n" + END;
        let name = path.display();
        if contents.starts_with("PK\u{3}\u{4}") || contents.contains('\0') {
            bail!(phrase!(lang,
                tr: "{name} bir CSV dosyası değil. Hesap tablosu programınızda açın ve \"CSV UTF-8\" olarak kaydedin.",
                en: "{name} is not a CSV file. Open it in your spreadsheet, and save it as \"CSV UTF-8\"."));
        }
        let cells = |sheet: &Sheet| sheet.lines.iter().map(|it| it.cells.len()).sum::<usize>();
        let readings = b"\t;,".iter().map(|&it| Sheet::split(&contents, it));
        let best = readings.max_by_key(|sheet| (fit(&sheet.lines), cells(sheet)));
        let sheet = best.expect("there are three readings");
        if let Some(line) = sheet.lines.last().filter(|_| sheet.has_an_open_quote) {
            let place = line.place(path, lang);
            bail!(phrase!(lang,
                tr: "{place}: Açılan bir tırnak (\") kapanmıyor. Onu kapatın ya da silin.",
                en: "{place}: A quote (\") is opened and never closed. Close it, or take it out."));
        }
        Ok(sheet)
    }

    fn split(contents: &str, separator: u8) -> Sheet {
        let mut reader = ReaderBuilder::new();
        let reader = reader
            .has_headers(false)
            .flexible(true)
            .delimiter(separator);
        let numbered = |cells: StringRecord| {
            // The reader's position lies before any empty lines.
            let start = cells.position()?;
            let rest = contents.bytes().skip(start.byte() as usize);
            let number = start.line() + rest.take_while(|&it| it == b'\n').count() as u64;
            Some(Line { number, cells })
        };
        let records = reader.from_reader(contents.as_bytes()).into_records();
        let has_text = |line: &Line| line.cells.as_slice().contains(|c| !" \t,;".contains(c));
        let lines = records.flatten().filter_map(numbered).filter(has_text);
        let mut lines: Vec<Line> = lines.collect();
        Sheet {
            separator,
            has_an_open_quote: lines.pop_if(|line| line.cell(0) == END).is_none(),
            lines,
        }
    }
}

impl Line {
    /// Without the spaces around it, or the quotes that the reader leaves after a space.
    pub fn cell(&self, column: usize) -> &str {
        let cell = self.cells.get(column).unwrap_or_default();
        let inside = cell
            .strip_prefix(' ')
            .and_then(|it| it.trim().strip_prefix('"'));
        inside
            .and_then(|it| it.strip_suffix('"'))
            .unwrap_or(cell.trim())
    }

    /// The columns that have any text.
    pub fn filled(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| !self.cell(column).is_empty())
    }

    /// The first column that has any text.
    pub fn start(&self) -> usize {
        self.filled().next().unwrap_or_default()
    }

    /// Whether this cell is one of `names`, which have `|` between them, in any case and spacing.
    pub fn has_heading(&self, column: usize, names: &str) -> bool {
        let heading = text::letters(self.cell(column));
        names.split('|').any(|name| text::letters(name) == heading)
    }

    pub fn find_heading(&self, names: &str) -> Option<usize> {
        self.filled()
            .find(|&column| self.has_heading(column, names))
    }

    /// The start of an error about this line.
    pub fn place(&self, path: &Path, lang: Lang) -> String {
        let (name, number) = (path.display(), self.number);
        phrase!(lang, tr: "{name}, satır {number}", en: "{name}, line {number}")
    }
}

/// `87.5`, `87,5`, `1,000.50` or `1.000,50`. The last mark is the decimal one.
pub fn number(cell: &str) -> Option<f64> {
    let (whole, decimals) = cell.rsplit_once([',', '.']).unwrap_or((cell, ""));
    let mut groups = whole.split([',', '.']);
    let is_plain = cell.chars().all(|c| c.is_ascii_digit() || ",.".contains(c));
    let is_grouped = groups.next().is_some() && groups.all(|group| group.len() == 3);
    let digits = format!("{}.{decimals}", whole.replace([',', '.'], ""));
    digits.parse().ok().filter(|_| is_plain && is_grouped)
}

#[cfg(test)]
mod tests {
    use super::number;

    #[test]
    fn a_number_has_either_decimal_mark_and_a_date_is_none() {
        let cells = ["20", "87,5", ".5", "1,000.50", "1.000,50"];
        let expected = [20.0, 87.5, 0.5, 1000.5, 1000.5];
        assert_eq!(cells.map(number), expected.map(Some));
        for cell in ["", ".", "-1", "1e3", "NaN", "17.May", "1.5.2026", "8/10"] {
            assert_eq!(number(cell), None, "{cell}");
        }
    }
}
