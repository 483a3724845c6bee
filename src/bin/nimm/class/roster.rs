//! Finds which entries of a download belong to which student.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use nimm::{Lang, phrase};

use super::download::{Content, Download, Entry};
use super::paths::{has_ending, top};
use super::quota::CLASS_LIMIT;
use super::{layout, naming};
use crate::submission::Language;
use crate::text;

#[derive(Clone, Debug)]
pub struct Person {
    pub name: String,
    /// The course site's number for the student, or nothing.
    pub id: String,
    pub is_late: bool,
    /// Whether the course site says that all of these files are one student's.
    pub is_certain: bool,
}

pub struct Student {
    pub person: Person,
    /// Under the names that the student gave them.
    pub entries: Vec<Entry>,
}

pub struct Roster {
    pub download: Download,
    /// In the order of their names.
    pub students: Vec<Student>,
}

impl Roster {
    pub fn open(path: &Path, ignored: &[PathBuf], lang: Lang) -> Result<Roster> {
        let name = path.display();
        if Language::of(path).is_some() && path.is_file() || path.join("Cargo.toml").is_file() {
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
        layout::flatten(&mut entries);
        if let [only] = &entries[..]
            && has_ending(&only.path, &["zip"])
            && naming::read(&only.path).is_none()
            && !only.path.contains('/')
        {
            let (mut file, mut quota) = (tempfile::tempfile()?, CLASS_LIMIT);
            let copied = download.copy(&only.content, &mut file, &mut quota, lang);
            let inner = copied.and_then(|()| Download::zip(file, CLASS_LIMIT, lang));
            let (zip, mut inside) = inner.with_context(refused)?;
            layout::flatten(&mut inside);
            if !layout::is_one_students(&inside) {
                (download, entries) = (zip, inside);
            }
        }
        if entries.is_empty() {
            bail!(phrase!(lang,
                tr: "{name} içinde hiç ödev yok. Ders sitesinden indirdiğiniz zip'i ya da klasörü verin.",
                en: "{name} holds no submissions. Give the zip or folder that the course site gave you."));
        }
        let students = group_by_student(entries, lang);
        Ok(Roster { download, students })
    }
}

fn group_by_student(mut entries: Vec<Entry>, lang: Lang) -> Vec<Student> {
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    // The key is a name and an id, or without an id, the whole name of a file or folder.
    let mut students: BTreeMap<(String, String), Student> = BTreeMap::new();
    let mut numbered = HashSet::new();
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
        if label.as_ref().is_some_and(|label| label.may_be_numbered) {
            numbered.insert(key.clone());
        }
        let person = Person {
            name: name.to_string(),
            id: key.1.clone(),
            is_late: false,
            is_certain: false,
        };
        let entries = Vec::new();
        let student = students.entry(key).or_insert(Student { person, entries });
        student.person.is_late |= label.is_some_and(|label| label.is_late);
        student.entries.push(entry);
    }

    let mut namesakes: HashMap<String, usize> = HashMap::new();
    for student in students.values() {
        *namesakes.entry(student.person.name.clone()).or_default() += 1;
    }
    // One name and number may be a pattern that a whole class was told to use.
    let is_from_a_site = students.keys().filter(|(_, id)| !id.is_empty()).count() > 1;
    for (key, student) in &mut students {
        student.person.is_certain = is_from_a_site && !key.1.is_empty();
        if namesakes[&student.person.name] > 1 {
            student.person.name.clone_from(&key.0);
        }
        if numbered.contains(key) {
            restore_names(&mut student.entries);
        }
    }
    let mut students: Vec<Student> = students.into_values().collect();
    students.sort_by_cached_key(|student| text::alphabetical(&student.person.name, lang));
    students
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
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
