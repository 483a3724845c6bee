//! Finds which program a learner means, and the folder that holds their progress.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use nimm::{Lang, phrase};

use super::progress_file::{self, ProgressFile};
use crate::course::project::MAIN;
use crate::submission::Language;

/// What the progress file calls a Cargo project.
pub const PROJECT: &str = ".";

/// This folder, or the Cargo project around it, if a progress file lies there.
pub fn folder_with_progress(here: &Path) -> Option<&Path> {
    let folder = project_around(here).unwrap_or(here);
    folder.join(progress_file::FILE).exists().then_some(folder)
}

/// The Cargo project that this path belongs to: as its folder, its manifest or a part of its code.
fn project_around(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| {
        let is_in = |part: &&str| path.starts_with(folder.join(part));
        let is_part = path == *folder || ["Cargo.toml", "src", "tests"].iter().any(is_in);
        is_part && folder.join("Cargo.toml").is_file() && folder.join(MAIN).is_file()
    })
}

/// The folder that holds the progress file, and the program in it.
pub fn locate(path: &Path, lang: Lang) -> Result<(PathBuf, PathBuf)> {
    let (full, name) = (std::path::absolute(path)?, path.display());
    if !full.exists() {
        bail!(phrase!(lang,
            tr: "{name} diye bir dosya ya da klasör yok. Adını kontrol edin; yeni bir dosyaysa önce kaydedin.",
            en: "There is no file or folder {name}. Check its name, or save it first if it is new."));
    }
    let is_other_language = Language::of(&full).is_some_and(|found| found != Language::Rust);
    if let Some(project) = project_around(&full).filter(|_| !is_other_language) {
        return Ok((project.into(), PROJECT.into()));
    }
    if let (true, Some(folder), Some(file)) = (is_source(&full), full.parent(), full.file_name()) {
        return Ok((folder.into(), file.into()));
    }

    let entries = fs::read_dir(&full).into_iter().flatten().flatten();
    let sources = entries.filter(|entry| is_source(&entry.path()));
    let mut sources: Vec<PathBuf> = sources.map(|entry| entry.file_name().into()).collect();
    if sources.len() > 1 {
        let latest = ProgressFile::load(&full, lang)?.latest.map(PathBuf::from);
        sources.retain(|source| Some(source) == latest.as_ref());
    }
    let name = full.display();
    match sources.pop() {
        Some(source) => Ok((full, source)),
        None => bail!(phrase!(lang,
            tr: "{name} içinde programınız bulunamadı. Projenizin klasörüne geçin (cd my-nimm), bir proje başlatın (nimm new my-nimm) ya da dosyanızı belirtin (nimm watch nimm.py).",
            en: "Cannot tell which program in {name} is yours. Go to your project (cd my-nimm), start one (nimm new my-nimm), or name your file (nimm watch nimm.py).")),
    }
}

/// Whether this is source code, and not an editor's hidden copy of some.
pub fn is_source(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Language::of(path).is_some() && !name.starts_with('.') && path.is_file()
}
