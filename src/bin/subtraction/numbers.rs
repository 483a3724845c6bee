//! Reading the numbers in a flag.

use std::num::IntErrorKind;

use nimm::{Lang, phrase};

/// Numbers with commas between them.
pub fn list(lang: Lang, flag: &str, text: &str, example: &str) -> Result<Vec<u64>, String> {
    text.split(',')
        .map(|item| one(lang, flag, item, example))
        .collect()
}

/// One number. The error names the flag, and shows how to write it.
pub fn one(lang: Lang, flag: &str, text: &str, example: &str) -> Result<u64, String> {
    let text = text.trim();
    text.parse::<u64>().map_err(|error| {
        let largest = u64::MAX;
        let problem = match error.kind() {
            IntErrorKind::Empty => phrase!(lang, tr: "bir sayı eksik", en: "a number is missing"),
            IntErrorKind::PosOverflow => phrase!(lang,
                tr: "{text:?} fazla büyük; sınır {largest}",
                en: "{text:?} is too large; the limit is {largest}"),
            _ => phrase!(lang,
                tr: "{text:?} bir doğal sayı değil",
                en: "{text:?} is not a whole number of objects"),
        };
        phrase!(lang,
            tr: "{flag}: {problem}. Örnek: {flag} {example}",
            en: "{flag}: {problem}. For example: {flag} {example}")
    })
}
