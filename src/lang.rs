//! The two languages of the course.

use std::fmt::Display;

/// A language that the programs speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Lang {
    /// Türkçe
    Tr,
    /// English
    En,
}

impl Lang {
    /// Both languages, Turkish first.
    pub const BOTH: [Lang; 2] = [Lang::Tr, Lang::En];

    /// The two letters that name the language: `tr` or `en`.
    pub fn code(self) -> &'static str {
        self.pick("tr", "en")
    }

    /// The language of a name such as `tr`, `tr-TR` or `en_GB.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Lang> {
        let code = locale.trim().split(['-', '_', '.']).next()?;
        Lang::BOTH
            .into_iter()
            .find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// A number for a sentence, with the language's decimal mark.
    ///
    /// ```
    /// assert_eq!(nimm::Lang::Tr.decimal(87.5), "87,5");
    /// assert_eq!(nimm::Lang::En.decimal(87.5), "87.5");
    /// ```
    pub fn decimal(self, number: impl Display) -> String {
        number.to_string().replace('.', self.pick(",", "."))
    }

    /// The Turkish value or the English one.
    pub fn pick<T>(self, turkish: T, english: T) -> T {
        match self {
            Lang::Tr => turkish,
            Lang::En => english,
        }
    }
}

/// The text in small letters, with every kind of `i` made the same.
///
/// Turkish has `i` with `İ`, and `ı` with `I`, so `to_lowercase` alone cannot match a typed word.
///
/// ```
/// assert_eq!(nimm::fold_case("İPUCU"), "ipucu");
/// assert_eq!(nimm::fold_case("YARDIM"), nimm::fold_case("yardım"));
/// ```
pub fn fold_case(text: &str) -> String {
    let text = text.replace(['İ', 'ı'], "i");
    text.chars().flat_map(char::to_lowercase).collect()
}

/// Like `format!`, in the chosen language. Leaving a language out is a compile error.
///
/// ```
/// use nimm::{Lang, phrase};
///
/// let stones = 20;
/// let line = phrase!(Lang::Tr, tr: "{stones} taş", en: "{stones} stones");
/// assert_eq!(line, "20 taş");
/// ```
#[macro_export]
macro_rules! phrase {
    ($lang:expr, tr: $turkish:literal, en: $english:literal $(,)?) => {
        match $lang {
            $crate::Lang::Tr => format!($turkish),
            $crate::Lang::En => format!($english),
        }
    };
}
