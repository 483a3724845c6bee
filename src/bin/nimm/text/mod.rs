//! Text from outside: decoding it, making it safe to show, and comparing it loosely.

mod decode;
mod rtf;
pub mod shell;
mod web_page;

use std::cmp::Ordering;

use nimm::{Lang, fold_case};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub use decode::{TURKISH_LETTERS, decode};
pub use rtf::from_rtf;
pub use web_page::from_web_page;

/// The text without escape codes or control characters: safe for a terminal and for XML.
pub fn plain(text: &str) -> String {
    if text.chars().all(is_shown) {
        return text.to_string();
    }
    // Line by line, so that an unfinished escape code cannot swallow the rest.
    let lines = text.split_inclusive('\n').map(|line| {
        let (body, end) = line.split_at(line.trim_end_matches('\n').len());
        anstream::adapter::strip_str(body).to_string() + end
    });
    let mut plain: String = lines.collect();
    plain.retain(is_shown);
    plain
}

fn is_shown(c: char) -> bool {
    matches!(c, ' '..='~' | '\n' | '\t') || !(c.is_control() || is_unsafe(c))
}

/// Characters that reverse the direction of a line, or that XML forbids.
fn is_unsafe(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Plain text in lower case and without accents: `TAŞ KALDI` becomes `tas kaldi`.
pub fn fold(text: &str) -> String {
    let text = plain(text);
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let without_accents = text.nfkd().filter(|&c| !is_combining_mark(c));
    fold_case(&without_accents.collect::<String>())
}

/// Whether this name or number stands in the code by itself, and not as a part of another.
pub fn has_word(code: &str, word: &str) -> bool {
    let mut words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    !word.is_empty() && words.any(|it| it == word)
}

/// The letters and digits alone, folded.
pub fn letters(text: &str) -> String {
    let mut letters = fold(text);
    letters.retain(char::is_alphanumeric);
    letters
}

/// A key that sorts names as the language does. In Turkish, `ç` is a letter of its own after `c`.
pub fn alphabetical(name: &str, lang: Lang) -> Vec<(char, Ordering)> {
    let beside_its_base = |letter| match (lang, letter) {
        (Lang::Tr, 'ı' | 'I') => Ordering::Less,
        (Lang::Tr, _) if "çÇğĞöÖşŞüÜ".contains(letter) => Ordering::Greater,
        _ => Ordering::Equal,
    };
    let mut key = Vec::new();
    for letter in name.nfc() {
        let base = fold(&letter.to_string());
        key.extend(base.chars().map(|base| (base, beside_its_base(letter))));
    }
    key
}

/// The line with everything that a reader cannot see spelled out.
///
/// That includes a sign that `expected` lacks and that may look like one of its own, as a Cyrillic `о` does.
pub fn visible(line: &str, expected: &str) -> String {
    let is_familiar = |c: char| {
        TURKISH_LETTERS.contains(c) || expected.contains(c) && c.escape_debug().len() == 1
    };
    let spell = |c: char| match c {
        ' ' => "·".to_string(),
        '\n' => "⏎".to_string(),
        '\t' => "→".to_string(),
        '\u{1b}' => "␛".to_string(),
        _ if c.is_ascii_graphic() || is_familiar(c) => c.to_string(),
        _ => format!("<U+{:04X}>", u32::from(c)),
    };
    line.chars().map(spell).collect()
}

/// At most this many characters, with a mark where the rest was cut.
pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}[…]", &text[..cut]),
        None => text.to_string(),
    }
}

/// The last line that is not blank.
pub fn last_line(text: &str) -> &str {
    text.trim_end().lines().last().unwrap_or_default()
}

/// Breaks long lines between words. Indented lines are code or output, and stay as they are.
pub fn wrap(page: &str, columns: usize) -> String {
    let options = textwrap::Options::new(columns)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let wrap_line = |line: &str| {
        if line.starts_with(' ') {
            line.to_string()
        } else {
            textwrap::fill(line, &options)
        }
    };
    page.split_inclusive('\n').map(wrap_line).collect()
}

/// JSON as every file and report has it: indented, and with a last line end.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("our maps have only strings as keys") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_turkish_i_letters_fold_to_i() {
        assert_eq!(fold("TAŞ KALDI, İKİ, kaldı"), "tas kaldi, iki, kaldi");
    }

    #[test]
    fn names_are_sorted_as_each_language_does() {
        let sorted = |lang| {
            let mut names = ["Işık", "Çelik", "İlk", "cuma", "S\u{327}ahin", "Suna"];
            names.sort_by_key(|name| alphabetical(name, lang));
            names.join(" ")
        };
        assert_eq!(sorted(Lang::Tr), "cuma Çelik Işık İlk Suna S\u{327}ahin");
        assert_eq!(sorted(Lang::En), "Çelik cuma İlk Işık S\u{327}ahin Suna");
    }

    #[test]
    fn only_prose_is_wrapped_and_colours_take_no_room() {
        let page = "\x1b[1mone\x1b[0m ✓ two last-stone\n\n  code stays as it is\n";
        let wrapped = "\x1b[1mone\x1b[0m ✓ two\nlast-stone\n\n  code stays as it is\n";
        assert_eq!(wrap(page, 9), wrapped);
    }

    #[test]
    fn no_escape_code_survives() {
        let hostile = "\x1b[32mok\x1b[0m\x07\u{9b}\r\n\x1b]0;never closed\nnext\u{202e}";
        assert_eq!(plain(hostile), "ok\n\nnext");
    }

    #[test]
    fn invisible_characters_are_spelled_out() {
        let line = "taş s\u{327}\u{a0}\x1b[0m\n";
        assert_eq!(visible(line, line), "taş·s<U+0327><U+00A0>␛[0m⏎");
        assert_eq!(visible("st\u{43e}ne é", "stone é"), "st<U+043E>ne·é");
    }
}
