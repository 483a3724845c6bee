//! Finds which entries of a download belong together.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use nimm::{Lang, phrase};

use super::download::{Content, Download, Entry};
use super::layout;
use super::naming::{self, Form};
use super::paths::{PASTED, clean_name, has_ending, stem, top};
use super::quota::CLASS_LIMIT;
use crate::submission::Language;

/// What one student, or one team, handed in.
#[derive(Default)]
pub struct Work {
    pub name: String,
    /// The course site's number for the student or the team, or nothing.
    pub id: String,
    pub is_late: bool,
    /// Whether the course site says that all of these files belong together.
    pub is_certain: bool,
    /// The name under which the site takes a page back, if it takes one.
    pub feedback_name: Option<String>,
    /// Under the names that the student gave them.
    pub entries: Vec<Entry>,
}

/// Opens a class, and leaves out the files in `ignored`.
pub fn open(path: &Path, ignored: &[PathBuf], lang: Lang) -> Result<(Download, Vec<Work>)> {
    let name = path.display();
    if has_ending(&path.to_string_lossy(), &PASTED) && path.is_file() {
        bail!(phrase!(lang,
            tr: "{name} bir sınıf değil, tek bir metin. Onu `nimm check --transcript` ile denetleyin.",
            en: "{name} is one text, not a class. Check it with `nimm check --transcript`."));
    } else if Language::of(path).is_some() && path.is_file() {
        bail!(phrase!(lang,
            tr: "{name} bir sınıf değil, tek bir program. Onu `nimm check` ile denetleyin.",
            en: "{name} is one program, not a class. Check it with `nimm check`."));
    }
    let refused = || phrase!(lang, tr: "{name} açılamadı", en: "Cannot open {name}");
    let (mut download, mut entries) = if path.is_dir() {
        Download::folder(path, ignored, lang)?
    } else {
        let file = File::open(path).with_context(refused)?;
        Download::zip(file, CLASS_LIMIT, lang).with_context(refused)?
    };
    let own_name = own_name(path)?;
    let is_project = entries.iter().any(|entry| entry.path == "Cargo.toml");
    let is_named_by_moodle = naming::read(&own_name).is_some_and(|it| it.form == Form::Moodle);
    if !is_project && !is_named_by_moodle {
        layout::flatten(&mut entries);
        if let Some(inner) = class_in_a_lone_zip(&download, &entries, lang).with_context(refused)? {
            (download, entries) = inner;
        }
    }
    if entries.is_empty() {
        bail!(phrase!(lang,
            tr: "{name} içinde hiç ödev yok. Ders sitesinden indirdiğiniz zip'i ya da klasörü verin.",
            en: "{name} holds no submissions. Give the zip or folder that the course site gave you."));
    }
    if is_project || is_named_by_moodle || layout::is_one_students(&download, &entries, lang) {
        for entry in &mut entries {
            entry.path = format!("{own_name}/{}", entry.path);
        }
    }
    Ok((download, group(entries)))
}

/// The name of a folder, also when it is given as `.`, or of a zip without its ending.
fn own_name(path: &Path) -> Result<String> {
    let full = path.canonicalize()?;
    let name = if full.is_dir() {
        full.file_name()
    } else {
        full.file_stem()
    };
    Ok(clean_name(&name.unwrap_or_default().to_string_lossy()))
}

fn class_in_a_lone_zip(
    download: &Download,
    entries: &[Entry],
    lang: Lang,
) -> Result<Option<(Download, Vec<Entry>)>> {
    let [only] = entries else { return Ok(None) };
    let path = &only.path;
    if !has_ending(path, &["zip"]) || naming::read(path).is_some() || path.contains('/') {
        return Ok(None);
    }
    let (mut file, mut quota) = (tempfile::tempfile()?, CLASS_LIMIT);
    download.copy(&only.content, &mut file, &mut quota, lang)?;
    let (zip, mut inside) = Download::zip(file, CLASS_LIMIT, lang)?;
    layout::flatten(&mut inside);
    Ok((!layout::is_one_students(&zip, &inside, lang)).then_some((zip, inside)))
}

fn group(mut entries: Vec<Entry>) -> Vec<Work> {
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    // The key is a name and an id, or without an id, the whole name of a file or folder.
    let mut works: BTreeMap<(String, String), Work> = BTreeMap::new();
    let mut from_canvas = HashSet::new();
    let lookalikes = naming::lookalikes(entries.iter().map(|entry| top(&entry.path)));
    for mut entry in entries {
        let head = top(&entry.path).to_string();
        let rest = entry.path[head.len()..].trim_start_matches('/');
        let is_folder = !rest.is_empty() || matches!(entry.content, Content::Folder);
        let label = naming::read(&head).filter(|_| !lookalikes.contains(&head));
        let (key, name, own) = match &label {
            Some(label) => ((label.student, label.id), label.student, label.original),
            None if is_folder => ((&*head, ""), &*head, ""),
            None => ((&*head, ""), stem(&head), &*head),
        };
        // A site's prefix can hide a name such as `..`, and a file needs some name.
        let own = match own.trim_start_matches('.') {
            "" if !is_folder => "_",
            own => own,
        };
        entry.path = format!("{own}/{rest}").trim_matches('/').to_string();
        let key = (key.0.to_string(), key.1.to_string());
        let work = works.entry(key.clone()).or_default();
        (work.name, work.id) = (name.into(), key.1.clone());
        work.entries.push(entry);
        if let Some(label) = label {
            work.is_late |= label.is_late;
            work.is_certain = label.form != Form::Canvas;
            work.feedback_name = work.feedback_name.take().or(label.feedback_name(&head));
            from_canvas.extend((label.form != Form::Moodle).then_some(key));
        }
    }

    let mut namesakes: HashMap<String, usize> = HashMap::new();
    for work in works.values() {
        *namesakes.entry(work.name.clone()).or_default() += 1;
    }
    for (key, work) in &mut works {
        if namesakes[&work.name] > 1 {
            work.name.clone_from(&key.0);
        }
        if from_canvas.contains(key) {
            // One name and number may be a pattern that a whole class was told to use.
            work.is_certain |= from_canvas.len() > 1;
            restore_names(&mut work.entries);
        }
    }
    works.into_values().collect()
}

/// Files that import each other need their names back, unless two would then share one.
fn restore_names(entries: &mut [Entry]) {
    let restored =
        |entry: &Entry| naming::without_number(&entry.path).unwrap_or(entry.path.clone());
    let names: Vec<String> = entries.iter().map(restored).collect();
    if names.len() > 1 && names.iter().collect::<HashSet<_>>().len() == names.len() {
        for (entry, name) in entries.iter_mut().zip(names) {
            entry.path = name;
        }
    }
}
