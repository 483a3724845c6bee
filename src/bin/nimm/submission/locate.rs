//! Finds what a path holds: a Cargo project, a source file or an executable.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use nimm::phrase;

use super::language::{self, Language};
use super::scratch::Scratch;
use crate::files::is_clutter;

/// The project, the source file or the executable that a path stands for.
pub fn program_at(path: &Path, scratch: &Scratch) -> Result<PathBuf> {
    let (lang, name) = (scratch.lang, path.display());
    let full = std::path::absolute(path)?;
    if !full.exists() {
        bail!(phrase!(lang,
            tr: "{name} diye bir dosya ya da klasör yok. Adını kontrol edin.",
            en: "There is no file or folder {name}. Check its name."));
    }
    if full.join("Cargo.toml").is_file() {
        Ok(full)
    } else if full.is_dir() {
        match &sources_in(&full)[..] {
            [only] => program_at(only, scratch),
            _ => bail!(phrase!(lang,
                tr: "{name} klasöründe bir Cargo projesi ya da tek bir kaynak dosya yok. Denetlenecek dosyayı belirtin: nimm check nimm.py",
                en: "The folder {name} holds neither a Cargo project nor just one source file. Name the file to check: nimm check nimm.py")),
        }
    } else if let Some(folder) = full.parent().filter(|_| full.ends_with("Cargo.toml")) {
        Ok(folder.into())
    } else if Language::of(path).is_some() || language::is_executable(&full) {
        Ok(full)
    } else {
        bail!(phrase!(lang,
            tr: "{name} bir .rs, .py, .ipynb, .java, .c, .cpp ya da .js dosyası, Cargo projesi ya da çalıştırılabilir dosya değil. Yapıştırılmış çıktı için --transcript, başka bir dil için `-- KOMUT` kullanın.",
            en: "{name} is not a .rs, .py, .ipynb, .java, .c, .cpp or .js file, a Cargo project or an executable. Use --transcript for pasted output, or `-- COMMAND` for another language."))
    }
}

fn sources_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| !is_clutter(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .filter(|path| path.is_file() && Language::of(path).is_some())
        .collect()
}
