//! `nimm new`.

use std::path::Path;

use anyhow::Result;
use nimm::{Lang, phrase};

use crate::learner::{self, MAIN};
use crate::{report, text};

pub fn run(folder: &Path, lang: Lang) -> Result<()> {
    learner::create(folder, lang)?;

    let name = text::plain(&folder.to_string_lossy());
    // Double quotes mean the same in every shell, Windows' included.
    let is_one_word = name
        .chars()
        .all(|c| c.is_alphanumeric() || "-_./".contains(c));
    let quote = if is_one_word { "" } else { "\"" };
    let steps = format!("    cd {quote}{name}{quote}\n    nimm watch");
    report::print(&phrase!(lang,
        tr: "{name} hazır. Şunları yazın:\n\n{steps}\n\nSonra {MAIN} dosyasını düzenleyicinizde açın. Her kaydedişinizde denetlenir.\n",
        en: "Made {name}. Now type:\n\n{steps}\n\nThen open {MAIN} in your editor. It is checked each time you save.\n"))
}
