//! The zip that builds this tool on Gradescope's machine, and runs it there.
//!
//! The sources travel in the zip, because a binary from here may not start on that machine.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use nimm::{Lang, phrase};

use super::zip::Zip;
use crate::course::{Recording, steps};
use crate::files;

const SETUP: &str = include_str!("setup.sh");
const RUN: &str = include_str!("run_autograder");
/// What the build needs.
const SOURCES: [&str; 5] = ["Cargo.toml", "Cargo.lock", "src", "stages", "tests"];

/// A file's name in the zip, and its place here.
type ZipFile = (String, PathBuf);

/// `flags` are added to `nimm check`, and `source` is the folder of this crate.
pub fn zip(flags: &str, source: &Path, recordings: Option<&Path>, lang: Lang) -> Result<Vec<u8>> {
    let mut zip = Zip::new();
    zip.add("setup.sh", SETUP.as_bytes())?;
    zip.add("run_autograder", RUN.replace("@FLAGS@", flags).as_bytes())?;
    let recordings = recordings.into_iter().flat_map(recordings_in);
    for (name, path) in sources_in(source, lang)?.into_iter().chain(recordings) {
        let contents = fs::read(&path).with_context(|| files::cannot_read(&path, lang))?;
        zip.add(&name, &contents)?;
    }
    zip.finish()
}

fn sources_in(root: &Path, lang: Lang) -> Result<Vec<ZipFile>> {
    if !root.join("src/bin/nimm/main.rs").is_file() {
        let name = root.display();
        bail!(phrase!(lang,
            tr: "nimm'in kaynakları {name} içinde değil. Klasörlerini --source KLASÖR ile belirtin.",
            en: "nimm's sources are not in {name}. Name their folder with --source DIR."));
    }
    let mut sources = Vec::new();
    for start in SOURCES.map(|name| root.join(name)) {
        for entry in files::walk(&start) {
            let entry = entry.with_context(|| files::cannot_read(&start, lang))?;
            if entry.path().is_file() {
                let parts = entry.path().strip_prefix(root)?.iter();
                let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
                sources.push((format!("nimm/{}", parts.join("/")), entry.path().into()));
            }
        }
    }
    sources.sort();
    Ok(sources)
}

fn recordings_in(folder: &Path) -> impl Iterator<Item = ZipFile> {
    let paths = steps().iter().map(|stage| Recording::path(folder, stage));
    let named = |path: PathBuf| Some((format!("snapshots/{}", path.file_name()?.display()), path));
    paths.filter(|path| path.is_file()).filter_map(named)
}
