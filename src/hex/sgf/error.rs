//! What is wrong with a record, and where.

use std::fmt;

use crate::hex::{IllegalMove, MAX_SIZE};
use crate::{Lang, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    NoRecord,
    CutShort,
    OpenValue,
    NoValue,
    Unexpected,
    OtherGame,
    Size,
    NotACell,
    NotAColor,
    TooManyMoves { most: usize },
    Illegal(IllegalMove),
}

/// An error whose place is still a byte offset. `locate` turns that into a line and a column.
pub(super) struct RawError {
    /// The bytes before the excerpt.
    pub offset: usize,
    pub excerpt: String,
    pub cause: Cause,
}

impl RawError {
    pub fn locate(self, text: &str) -> Error {
        let before = text[..self.offset].replace("\r\n", "\n");
        let lines = || before.split(['\n', '\r']);
        // The excerpt will be printed, so keep it short and remove control characters.
        let printable = |c: char| if c.is_control() { ' ' } else { c };
        Error {
            line: lines().count(),
            column: lines().next_back().unwrap_or("").chars().count() + 1,
            excerpt: self.excerpt.chars().take(24).map(printable).collect(),
            cause: self.cause,
        }
    }
}

/// Why a record cannot be read, and the place in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    line: usize,
    column: usize,
    excerpt: String,
    cause: Cause,
}

impl Error {
    /// The line, the column and the cause, in words.
    pub fn message(&self, lang: Lang) -> String {
        let (line, column, excerpt) = (self.line, self.column, &self.excerpt);
        let cause = match self.cause {
            Cause::NoRecord => phrase!(lang,
                tr: "bu bir SGF kaydı değil; kayıt \"(;\" ile başlar",
                en: "this is not an SGF record, which begins with \"(;\""),
            Cause::CutShort => phrase!(lang,
                tr: "kayıt, onu kapatan \")\" gelmeden bitiyor",
                en: "the record ends before its closing \")\""),
            Cause::OpenValue => phrase!(lang,
                tr: "buradaki \"[\" bir \"]\" ile kapanmıyor",
                en: "this \"[\" has no \"]\""),
            Cause::NoValue => phrase!(lang,
                tr: "{excerpt} adından sonra köşeli ayraç içinde bir değer gelmeli",
                en: "{excerpt} needs a value in square brackets"),
            Cause::Unexpected => phrase!(lang,
                tr: "burada \"{excerpt}\" olamaz",
                en: "\"{excerpt}\" does not belong here"),
            Cause::OtherGame => phrase!(lang,
                tr: "{excerpt} başka bir oyun; Hex, GM[11] ile gösterilir",
                en: "{excerpt} is another game; Hex is GM[11]"),
            Cause::Size => phrase!(lang,
                tr: "{excerpt}: tahtanın kenarları eşit ve 1 ile {MAX_SIZE} arasında olmalı",
                en: "{excerpt}: the board's sides must be equal, and from 1 to {MAX_SIZE}"),
            Cause::NotACell => phrase!(lang,
                tr: "{excerpt} bir hücre değil; hücreler c2 gibi yazılır",
                en: "{excerpt} names no cell; a cell is written like c2"),
            Cause::NotAColor => phrase!(lang,
                tr: "{excerpt}: renk B ya da W olmalı",
                en: "{excerpt}: the colour must be B or W"),
            Cause::TooManyMoves { most } => phrase!(lang,
                tr: "bir oyunda en çok {most} hamle olabilir",
                en: "a game may have at most {most} moves"),
            Cause::Illegal(IllegalMove::OffBoard) => phrase!(lang,
                tr: "{excerpt} tahtanın dışında",
                en: "{excerpt} is off the board"),
            Cause::Illegal(IllegalMove::Taken) => phrase!(lang,
                tr: "{excerpt}: o hücrede zaten bir taş var",
                en: "{excerpt}: that cell has a stone already"),
            Cause::Illegal(IllegalMove::GameOver) => phrase!(lang,
                tr: "{excerpt}: oyun zaten bitmiş",
                en: "{excerpt}: the game is already over"),
            Cause::Illegal(IllegalMove::NoSwap) => phrase!(lang,
                tr: "{excerpt}: takas yalnızca ilk taşa yanıt olabilir",
                en: "{excerpt}: a swap can only answer the first stone"),
        };
        phrase!(lang,
            tr: "satır {line}, sütun {column}: {cause}",
            en: "line {line}, column {column}: {cause}")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Error {}
