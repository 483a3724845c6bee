//! `nimm new`.

use std::path::Path;

use anyhow::Result;
use nimm::console::flag_lang;
use nimm::{Lang, phrase};

use super::options;
use crate::course::{Step, steps};
use crate::learner;
use crate::{report, text};

pub fn step_or_part(text: &str) -> Result<&'static Step, String> {
    match options::part(text) {
        Ok(part) => Ok(part.steps().next().expect("every part has a step")),
        Err(parts) => options::stage(text).map_err(
            |steps| phrase!(flag_lang(), tr: "{parts}; {steps}", en: "{parts}, and {steps}"),
        ),
    }
}

pub fn run(folder: &Path, from: Option<&'static Step>, lang: Lang) -> Result<()> {
    let first = from.unwrap_or(&steps()[0]);
    learner::create(folder, first, lang)?;

    let name = text::plain(&folder.to_string_lossy());
    // Double quotes mean the same in every shell, Windows' included.
    let is_one_word = name
        .chars()
        .all(|c| c.is_alphanumeric() || "-_./".contains(c));
    let quote = if is_one_word { "" } else { "\"" };
    let file = &first.file;
    let commands = format!("    cd {quote}{name}{quote}\n    nimm watch");
    report::print(&phrase!(lang,
        tr: "{name} hazır. Şunları yazın:\n\n{commands}\n\nSonra {file} dosyasını düzenleyicinizde açın. Her kaydedişinizde denetlenir.\n",
        en: "Made {name}. Now type:\n\n{commands}\n\nThen open {file} in your editor. It is checked each time you save.\n"))
}
