//! The errors in flags, in Turkish.
//!
//! The messages never add a Turkish suffix to a typed word, because the right suffix depends on how
//! the word is pronounced.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorFormatter, ErrorKind};

use super::help::{COLUMNS, STYLES, usage, wrap};

/// Writes an error from its parts. `clap` still chooses the stream and the exit code.
pub struct InTurkish;

type Error = clap::error::Error<InTurkish>;

impl ErrorFormatter for InTurkish {
    fn format_error(error: &Error) -> StyledStr {
        let (red, green) = (*STYLES.get_error(), *STYLES.get_valid());
        let labelled = |label: &str, text: &str| {
            let lines = wrap(text, COLUMNS - label.len() - 1);
            lines.join(&format!("\n{}", " ".repeat(label.len() + 1)))
        };
        let problem = labelled("hata:", &problem(error));
        let mut parts = vec![format!("{red}hata:{red:#} {problem}")];
        for tip in tips(error) {
            let tip = labelled("  ipucu:", &tip);
            parts.push(format!("  {green}ipucu:{green:#} {tip}"));
        }
        if let Some(ContextValue::StyledStr(english)) = error.get(ContextKind::Usage) {
            parts.push(usage(english));
        }
        parts.push("Daha fazla bilgi için '--help' seçeneğini kullanın.\n".into());
        parts.join("\n\n").into()
    }
}

fn problem(error: &Error) -> String {
    if let Some(advice) = error.get(ContextKind::Custom) {
        return advice.to_string();
    }
    let part = |kind| quoted(error, kind).join(", ");
    let (arg, value) = (
        part(ContextKind::InvalidArg),
        part(ContextKind::InvalidValue),
    );
    let rival = part(ContextKind::PriorArg);
    let problem = match error.kind() {
        ErrorKind::UnknownArgument if arg.starts_with("'-") => {
            format!("{arg} diye bir seçenek yok")
        }
        ErrorKind::UnknownArgument => format!("{arg} argümanı burada beklenmiyor"),
        ErrorKind::InvalidSubcommand => {
            format!(
                "{} diye bir komut yok",
                part(ContextKind::InvalidSubcommand)
            )
        }
        ErrorKind::MissingSubcommand => "bir komut vermelisiniz".into(),
        ErrorKind::MissingRequiredArgument => {
            format!("komutta {arg} eksik")
        }
        ErrorKind::InvalidValue if value == "''" => format!("{arg} için bir değer vermelisiniz"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            format!("{value}, {arg} için geçerli bir değer değil")
        }
        ErrorKind::TooManyValues => format!("{arg} için verilen {value} değeri fazla"),
        ErrorKind::ArgumentConflict if arg == rival => {
            format!("{arg} yalnızca bir kez verilebilir")
        }
        ErrorKind::ArgumentConflict if !rival.is_empty() => {
            format!("{arg} ile {rival} birlikte kullanılamaz")
        }
        ErrorKind::InvalidUtf8 => "argümanlardan biri geçerli bir UTF-8 metni değil".into(),
        _ => {
            if arg.is_empty() {
                "komut satırı anlaşılamadı".into()
            } else {
                format!("{arg} bu biçimde kullanılamaz")
            }
        }
    };
    let choices = error.get(ContextKind::ValidValue);
    let choices = choices.or(error.get(ContextKind::ValidSubcommand));
    match (reason(error), choices.map(ContextValue::to_string)) {
        (Some(reason), _) => format!("{problem}:\n{reason}"),
        (_, Some(list)) if !list.is_empty() => format!("{problem}\n[olası değerler: {list}]"),
        _ => problem,
    }
}

/// Why a value was refused. Our own parsers say it in Turkish already; those of numbers do not.
fn reason(error: &Error) -> Option<String> {
    let source = error.source()?;
    if let Some(number) = source.downcast_ref::<ParseIntError>() {
        let advice = match number.kind() {
            IntErrorKind::PosOverflow => "bu sayı çok büyük",
            _ => "negatif olmayan bir tam sayı verin",
        };
        return Some(advice.into());
    }
    Some(source.to_string())
}

fn tips(error: &Error) -> Vec<String> {
    let similar = [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
    ];
    let similar = similar.map(|kind| quoted(error, kind)).concat();
    let mut tips = Vec::new();
    if !similar.is_empty() {
        tips.push(format!(
            "{} yazmak istemiş olabilirsiniz",
            similar.join(" ya da ")
        ));
    }
    if let Some(ContextValue::StyledStrs(sentences)) = error.get(ContextKind::Suggested) {
        tips.extend(sentences.iter().filter_map(translate_tip));
    }
    tips
}

/// `clap` gives three tips only as English sentences, with the words that matter in quotes.
fn translate_tip(english: &StyledStr) -> Option<String> {
    match english.to_string().split('\'').collect::<Vec<_>>()[..] {
        ["", line, " exists"] => Some(format!("'{line}' yazmak istemiş olabilirsiniz")),
        ["to pass ", word, _, line, ""] => Some(format!("'{word}' bir değerse '{line}' yazın")),
        ["subcommand ", word, ..] => {
            Some(format!("'{word}' bir komut; önündeki '--' işaretini silin"))
        }
        _ => None,
    }
}

/// The word or words in one part of an error, each in quotes.
fn quoted(error: &Error, kind: ContextKind) -> Vec<String> {
    let words = match error.get(kind) {
        Some(ContextValue::String(word)) => std::slice::from_ref(word),
        Some(ContextValue::Strings(words)) => words,
        _ => &[],
    };
    words.iter().map(|word| format!("'{word}'")).collect()
}
