//! Makes a learner's project.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use nimm::{Lang, phrase};

use super::progress::Progress;
use super::progress_file::ProgressFile;
use super::project::{MAIN, PROJECT};
use crate::{course, text};

/// The package's name is fixed, because a folder's may be one that Cargo refuses.
const MANIFEST: &str = r#"[package]
name = "my-nimm"
version = "0.1.0"
edition = "2024"

# This project stands alone, even in a folder inside another.
[workspace]

[dependencies]
"#;

pub fn create(folder: &Path, lang: Lang) -> Result<()> {
    let files = [
        ("Cargo.toml", MANIFEST),
        (MAIN, course::starter(lang)),
        ("src/input.rs", course::INPUT_HELPER),
    ];
    let name = text::plain(&folder.to_string_lossy());
    if holds_work(folder) {
        bail!(phrase!(lang,
            tr: "{name} zaten var ve boş bir klasör değil; hiçbir şey değiştirilmedi. Başka bir ad seçin. Bu sizin projenizse içinde `nimm watch` çalıştırın.",
            en: "{name} already exists and is not an empty folder, so nothing was changed. Choose another name or, if it is your project, run `nimm watch` in it."));
    }
    write_files(folder, &files)
        .with_context(|| phrase!(lang, tr: "{name} oluşturulamadı", en: "Cannot create {name}"))?;
    let progress = ProgressFile {
        lang: Some(lang),
        latest: Some(PROJECT.into()),
        programs: [(PROJECT.into(), Progress::default())].into(),
    };
    progress.save(folder, lang)
}

/// A folder that holds only hidden files, such as a new Git repository, counts as empty.
fn holds_work(folder: &Path) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    folder.is_file() || entries.any(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
}

fn write_files(folder: &Path, files: &[(&str, &str)]) -> io::Result<()> {
    let write = |name, text: &str| File::create_new(folder.join(name))?.write_all(text.as_bytes());
    fs::create_dir_all(folder.join("src"))?;
    for (name, text) in files {
        write(*name, text)?;
    }
    if !folder.join(".gitignore").exists() {
        write(".gitignore", "/target\n")?;
    }
    Ok(())
}
