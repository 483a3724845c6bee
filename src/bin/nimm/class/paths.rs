//! The paths inside a download, which have `/` between their parts on every system.

use unicode_normalization::UnicodeNormalization;

use crate::text;

/// The endings of the files that may hold pasted output.
pub const PASTED: [&str; 6] = ["txt", "log", "out", "rtf", "html", "htm"];

/// A file's name without its folders and its ending.
pub fn stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The first part of a path.
pub fn top(path: &str) -> &str {
    path.split('/').next().unwrap_or_default()
}

/// One part of a path, made safe to show and to use. A Mac splits `ş` in two, which is undone.
pub fn clean_name(name: &str) -> String {
    let name = text::plain(name).replace(['\n', '\t', '/'], " ");
    if name.is_empty() {
        "_".into()
    } else {
        name.nfc().collect()
    }
}

pub fn has_ending(name: &str, endings: &[&str]) -> bool {
    let ending = name.rsplit_once('.').map(|(_, ending)| ending);
    ending.is_some_and(|ending| endings.contains(&ending.to_ascii_lowercase().as_str()))
}
