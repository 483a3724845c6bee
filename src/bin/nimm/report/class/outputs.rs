//! The files that `nimm grade` writes.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use nimm::{Lang, phrase};

use super::csv::{self, Dialect};
use super::html;
use crate::class::{Class, Person};
use crate::{files, text};

pub struct Outputs {
    pub csv: Option<PathBuf>,
    pub dialect: Dialect,
    pub html: Option<PathBuf>,
    /// The folder for the students' pages.
    pub feedback: Option<PathBuf>,
}

impl Outputs {
    /// Finds a wrong path now, and not after ten minutes of grading.
    ///
    /// Returns the paths that must not be taken for a student's work: the reports and `inputs`.
    pub fn prepare(&self, inputs: &[&Path], lang: Lang) -> Result<Vec<PathBuf>> {
        let mut taken: Vec<PathBuf> = inputs.iter().map(|path| full_path(path)).collect();
        for path in [&self.csv, &self.html, &self.feedback]
            .into_iter()
            .flatten()
        {
            let name = path.display();
            if taken.contains(&full_path(path)) {
                bail!(phrase!(lang,
                    tr: "{name} iki ayrı iş için verilmiş. Her rapora ayrı bir ad verin.",
                    en: "{name} is named for two purposes. Give each report a name of its own."));
            }
            taken.extend([full_path(path), full_path(&partial(path))]);
        }
        for file in [&self.csv, &self.html].into_iter().flatten() {
            let name = file.display();
            if file.is_dir() {
                bail!(phrase!(lang,
                    tr: "{name} bir klasör. Bir dosya adı verin.",
                    en: "{name} is a folder. Give the name of a file."));
            } else if file.is_file() || !file.exists() {
                tempfile::tempfile_in(full_path(file).parent().unwrap_or(file))
                    .with_context(|| cannot_write(file, lang))?;
            }
        }
        if let Some(folder) = &self.feedback {
            fs::create_dir_all(folder)
                .and_then(|()| tempfile::tempfile_in(folder))
                .with_context(|| cannot_write(folder, lang))?;
        }
        Ok(taken)
    }

    /// Writes each report, even if another cannot be written, and says where each went.
    pub fn write(&self, class: &Class) -> Vec<Result<PathBuf>> {
        let save = |path: &PathBuf, contents: Result<Vec<u8>>| {
            // An unfinished run never replaces what a finished one wrote.
            let path = if class.is_unfinished() && path.is_file() {
                partial(path)
            } else {
                path.clone()
            };
            files::write_whole(&path, &contents?, class.lang).map(|()| path)
        };
        let csv = (self.csv.iter()).map(|path| save(path, csv::render(class, self.dialect)));
        let html = (self.html.iter()).map(|path| save(path, Ok(html::report(class).into())));
        let pages = self.feedback.iter().map(|folder| pages(class, folder));
        csv.chain(html).chain(pages).collect()
    }
}

fn pages(class: &Class, folder: &Path) -> Result<PathBuf> {
    let mut taken = HashSet::new();
    for row in &class.rows {
        let mut name = file_name(&row.person);
        // Windows and macOS take `Ali` and `ali` for one file.
        while !taken.insert(text::fold(&name)) {
            name.push('_');
        }
        if !row.is_unfinished() {
            let page = html::feedback(class, row);
            files::write_whole(&folder.join(name + ".html"), page.as_bytes(), class.lang)?;
        }
    }
    Ok(folder.to_path_buf())
}

fn file_name(person: &Person) -> String {
    let is_safe = |c: char| c.is_alphanumeric() || " -".contains(c);
    let safe = |text: &str, most| -> String {
        let text = text.replace(|c| !is_safe(c), "_");
        text.trim().chars().take(most).collect()
    };
    if person.id.is_empty() {
        safe(&person.name, 60)
    } else {
        format!("{}_{}", safe(&person.name, 40), safe(&person.id, 20))
    }
}

/// `grades.partial.csv`, for `grades.csv`.
fn partial(path: &Path) -> PathBuf {
    let ending = path.extension().unwrap_or_default().display();
    path.with_extension(format!("partial.{ending}").trim_end_matches('.'))
}

/// The path without links or `..`, also for a file that does not exist yet.
fn full_path(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_default();
    let by_folder = || {
        Some(
            absolute
                .parent()?
                .canonicalize()
                .ok()?
                .join(path.file_name()?),
        )
    };
    let found = path.canonicalize().ok().or_else(by_folder);
    found.unwrap_or(absolute)
}

fn cannot_write(path: &Path, lang: Lang) -> String {
    let name = path.display();
    phrase!(lang,
        tr: "{name} yazılamıyor. Klasörü var mı, yazılabilir mi?",
        en: "Cannot write {name}. Is its folder there, and may you write to it?")
}
