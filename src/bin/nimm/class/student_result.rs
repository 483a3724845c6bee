//! The whole result of one student's files, before it is shortened to a row.

use nimm::{Lang, phrase};

use super::listing::Listing;
use crate::check::StageResult;
use crate::submission::MachineFault;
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
    pub is_our_solution: bool,
    /// Whether it is the book's sample game, pasted.
    pub is_our_sample: bool,
    pub code: Vec<Listing>,
    /// The language that the work is in, if it shows one.
    pub spoken: Option<Lang>,
    pub result: Result<StageResult, Skipped>,
}

/// Why a student has no outcome.
pub struct Skipped {
    pub reason: SkipReason,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkipReason {
    NotSubmitted,
    NoProgram,
    NoCode,
    Unreadable,
    NotChecked,
    Machine,
    Interrupted,
}

impl StudentResult {
    pub fn new(file: &str, result: Result<StageResult, Skipped>) -> StudentResult {
        StudentResult {
            file: file.to_string(),
            others: Vec::new(),
            may_be_several: false,
            unread: None,
            is_our_solution: false,
            is_our_sample: false,
            code: Vec::new(),
            spoken: None,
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
        let parts: Vec<String> = [choice, unread].into_iter().flatten().collect();
        (!parts.is_empty()).then(|| parts.join(" "))
    }
}

impl Skipped {
    pub fn no_code(lang: Lang) -> Skipped {
        Skipped {
            reason: SkipReason::NoCode,
            message: phrase!(lang,
                tr: "Yalnızca yapıştırılmış çıktı var. Programın kaynak dosyası gerekli.",
                en: "There is only pasted output. The program's source file is needed."),
        }
    }
}

impl SkipReason {
    pub fn of(error: &anyhow::Error) -> SkipReason {
        if MachineFault::caused(error) {
            SkipReason::Machine
        } else {
            SkipReason::NotChecked
        }
    }

    /// Its name in the CSV, which never changes.
    pub fn id(self) -> &'static str {
        match self {
            SkipReason::NotSubmitted => "not-submitted",
            SkipReason::NoProgram => "no-program",
            SkipReason::NoCode => "no-code",
            SkipReason::Unreadable => "unreadable",
            SkipReason::NotChecked => "not-checked",
            SkipReason::Machine => "missing-tool",
            SkipReason::Interrupted => "interrupted",
        }
    }

    pub fn title(self, lang: Lang) -> &'static str {
        match self {
            SkipReason::NoProgram => lang.pick("Program yok", "No program"),
            SkipReason::NotSubmitted => lang.pick("Teslim edilmedi", "Not handed in"),
            SkipReason::NoCode => lang.pick("Kaynak kod yok", "No source code"),
            SkipReason::Unreadable => lang.pick("Okunamıyor", "Unreadable"),
            SkipReason::NotChecked => lang.pick("Denetlenemedi", "Could not be checked"),
            SkipReason::Machine => lang.pick("Sorun bu bilgisayarda", "A fault of this computer"),
            SkipReason::Interrupted => lang.pick("Yarıda kesildi", "Interrupted"),
        }
    }
}
