//! The whole result of one student's files, before it is shortened to a row.

use nimm::{Lang, phrase};

use crate::check::StageResult;
use crate::text;

pub struct StudentResult {
    /// The file that counts, or nothing if there is none.
    pub file: String,
    /// The candidates that do not count.
    pub others: Vec<String>,
    /// Whether the candidates' names could be those of different students.
    pub may_be_several: bool,
    /// Why another file could not be read.
    pub unread: Option<String>,
    pub result: Result<StageResult, Skipped>,
}

/// Why a student has no outcome.
pub struct Skipped {
    pub reason: SkipReason,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkipReason {
    NoProgram,
    Unreadable,
    NotChecked,
    MissingTool,
    Interrupted,
}

impl StudentResult {
    pub fn new(file: &str, result: Result<StageResult, Skipped>) -> StudentResult {
        StudentResult {
            file: file.to_string(),
            others: Vec::new(),
            may_be_several: false,
            unread: None,
            result,
        }
    }

    pub fn skipped(reason: SkipReason, message: String) -> StudentResult {
        StudentResult::new("", Err(Skipped { reason, message }))
    }

    /// Which file counts, where there was a choice, and which could not be read.
    pub fn choice(&self, lang: Lang) -> Option<String> {
        let (file, others) = (&self.file, text::shorten(&self.others.join(", "), 200));
        let choice = (!others.is_empty() && !file.is_empty()).then(|| {
            phrase!(lang,
                tr: "{file} seçildi. Öteki adaylar: {others}.",
                en: "Chose {file} over {others}.")
        });
        let unread = self
            .unread
            .as_ref()
            .map(|why| text::shorten(&text::plain(why), 300));
        let parts: Vec<String> = choice.into_iter().chain(unread).collect();
        (!parts.is_empty()).then(|| parts.join(" "))
    }
}

impl SkipReason {
    /// Its name in the CSV, which never changes.
    pub fn id(self) -> &'static str {
        match self {
            SkipReason::NoProgram => "no-program",
            SkipReason::Unreadable => "unreadable",
            SkipReason::NotChecked => "not-checked",
            SkipReason::MissingTool => "missing-tool",
            SkipReason::Interrupted => "interrupted",
        }
    }

    pub fn title(self, lang: Lang) -> &'static str {
        match self {
            SkipReason::NoProgram => lang.pick("Program yok", "No program"),
            SkipReason::Unreadable => lang.pick("Okunamıyor", "Unreadable"),
            SkipReason::NotChecked => lang.pick("Denetlenemedi", "Could not be checked"),
            SkipReason::MissingTool => {
                lang.pick("Derleyici kurulu değil", "Compiler not installed")
            }
            SkipReason::Interrupted => lang.pick("Yarıda kesildi", "Interrupted"),
        }
    }
}
