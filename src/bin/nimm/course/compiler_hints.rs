//! What to do about the errors that rustc gives beginners most often.

use std::sync::LazyLock;

use serde::Deserialize;

use super::embedded;
use super::load::FOLDER;
use super::step::Text;

#[derive(Deserialize)]
struct File {
    errors: Vec<CompilerHint>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CompilerHint {
    pub name: String,
    /// All of these are in the compiler's message.
    signs: Vec<String>,
    pub hint: Text,
}

/// The first hint that fits one error.
pub fn compiler_hint(error: &str) -> Option<&'static CompilerHint> {
    static FILE: LazyLock<File> =
        LazyLock::new(|| embedded::parse(&format!("{FOLDER}/compiler-hints.toml")));
    let fits = |hint: &&CompilerHint| hint.signs.iter().all(|sign| error.contains(sign));
    FILE.errors.iter().find(fits)
}
