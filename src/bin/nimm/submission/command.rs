//! Makes a command that was typed in one folder work in the scratch folder.

use std::ffi::OsString;
use std::path::{Path, absolute};

use anyhow::{Result, bail};
use nimm::phrase;

use super::copy::Copier;
use super::language::{Language, tool};
use super::scratch::Scratch;

pub fn relocate(words: &[OsString], scratch: &Scratch) -> Result<Vec<OsString>> {
    let lang = scratch.lang;
    let mut copier = Copier::new(lang);
    let mut relocated = vec![tool(&[&words[0].to_string_lossy()], lang)?.into()];
    for word in &words[1..] {
        let path = Path::new(word);
        let name = path.display();
        relocated.push(if path.is_file() && Language::of(path).is_some() {
            copier.copy_with_neighbours(path, &scratch.work())?.into()
        } else if Language::of(path).is_some() && !word.to_string_lossy().contains([' ', '=']) {
            bail!(phrase!(lang,
                tr: "{name} diye bir dosya yok. Adını ve bulunduğunuz klasörü kontrol edin.",
                en: "There is no file {name}. Check its name, and the folder that you are in."));
        } else if path.is_file() || path.is_dir() && looks_like_a_path(path) {
            absolute(path)?.into()
        } else {
            copy_module(path, &mut copier, scratch)?;
            word.clone()
        });
    }
    Ok(relocated)
}

/// A bare word may be a subcommand that happens to share its name with a folder.
fn looks_like_a_path(path: &Path) -> bool {
    path.to_string_lossy().contains(['/', '\\', '.'])
}

/// `java Nimm` and `python3 -m nimm` name their files without an ending.
fn copy_module(name: &Path, copier: &mut Copier, scratch: &Scratch) -> Result<()> {
    if name.with_extension("py").is_file() {
        copier.copy_with_neighbours(&name.with_extension("py"), &scratch.work())?;
    } else if name.with_extension("class").is_file() {
        for file in std::fs::read_dir(".")?.flatten().map(|entry| entry.path()) {
            if file.extension().is_some_and(|ending| ending == "class") {
                copier.copy(&file, &scratch.work().join(&file))?;
            }
        }
    }
    Ok(())
}
