//! Finds the students in a download that has extra folders around them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use nimm::Lang;

use super::download::{Content, Download, Entry};
use super::naming;
use super::paths::{PASTED, has_ending, stem, top};
use crate::submission::{Language, is_an_import};
use crate::text;

/// Takes away the folders that hold students, so that each name at the top is one student's.
pub fn flatten(entries: &mut Vec<Entry>) {
    while let Some(wrapper) = wrapper(entries) {
        let prefix = format!("{wrapper}/");
        entries.retain(|entry| entry.path != wrapper);
        for entry in entries.iter_mut() {
            if entry.path.starts_with(&prefix) {
                entry.path.drain(..prefix.len());
            }
        }
    }
    open_sections(entries);
}

/// Whether the names at the top name no student. Each is one such as `nimm.py`, or a file that
/// such a program uses, or no work at all.
pub fn is_one_students(download: &Download, entries: &[Entry], lang: Lang) -> bool {
    let (common, others): (Vec<_>, Vec<_>) = children(entries, "")
        .into_iter()
        .filter(|(name, is_folder)| may_hold_work(name, *is_folder))
        .partition(|(name, _)| naming::is_common(name));
    let is_code = |entry: &&Entry| {
        common.contains(&(&entry.path, false)) && Language::of(Path::new(&entry.path)).is_some()
    };
    let read = |entry: &Entry| download.text(&entry.content, lang);
    let code: String = entries.iter().filter(is_code).map(read).collect();
    let is_used = |(name, _): &(&str, bool)| {
        // Java uses a class of the same package without importing it.
        let may_import = |line: &&str| has_ending(name, &["java"]) || is_an_import(line);
        (code.lines().filter(may_import)).any(|line| text::has_word(line, stem(name)))
    };
    let is_readme = |(name, _): &(&str, bool)| text::fold(name).starts_with("readme");
    // `odev1.py` beside `odev2.py` may be two students'.
    let is_numbered = |name: &str| naming::is_common(&name.replace(char::is_numeric, ""));
    let unused = Vec::from_iter(others.iter().filter(|it| !is_used(it)));
    !common.iter().all(is_readme)
        && (unused.is_empty() || matches!(unused[..], [only] if is_numbered(only.0)))
}

fn may_hold_work(name: &str, is_folder: bool) -> bool {
    may_hold_a_program(name, is_folder) || has_ending(name, &PASTED) || naming::read(name).is_some()
}

/// The names directly under `prefix`, and whether each is a folder.
fn children<'a>(entries: &'a [Entry], prefix: &str) -> BTreeMap<&'a str, bool> {
    let mut children = BTreeMap::new();
    for entry in entries {
        if let Some(path) = entry.path.strip_prefix(prefix) {
            let is_folder = path.contains('/') || matches!(entry.content, Content::Folder);
            *children.entry(top(path)).or_default() |= is_folder;
        }
    }
    children
}

fn may_hold_a_program(name: &str, is_folder: bool) -> bool {
    is_folder || has_ending(name, &["zip"]) || Language::of(Path::new(name)).is_some()
}

/// The folder that holds the whole class, as a zipped `submissions/` does.
fn wrapper(entries: &[Entry]) -> Option<String> {
    let mut outside = children(entries, "");
    let is_alone = outside.len() == 1;
    outside.retain(|name, is_folder| {
        may_hold_a_program(name, *is_folder) || naming::read(name).is_some()
    });
    let [(folder, true)] = Vec::from_iter(outside)[..] else {
        return None;
    };
    let mut inside = children(entries, &format!("{folder}/"));
    if naming::read(folder).is_some() || inside.contains_key("Cargo.toml") {
        return None;
    }
    let leads_on = |(name, is_folder): (&&str, &bool)| *is_folder || naming::read(name).is_some();
    let has_one_thing = inside.len() == 1;
    // What lies beside the folder may be a student's pasted output, so then it takes more to be sure.
    inside.retain(|name, is_folder| {
        !naming::is_common(name) && (is_alone || may_hold_a_program(name, *is_folder))
    });
    let is_wrapper = inside.len() > 1 || is_alone && has_one_thing && inside.iter().any(leads_on);
    is_wrapper.then(|| folder.to_string())
}

/// Brings to the top what a course site has named, from each folder that holds several students'.
fn open_sections(entries: &mut Vec<Entry>) {
    let mut folders: HashMap<&str, Vec<&str>> = HashMap::new();
    for Entry { path, .. } in entries.iter() {
        folders.entry(top(path)).or_default().push(path);
    }
    folders.retain(|_, paths| naming::names_several_students(paths.iter().copied()));
    let sections: HashSet<String> = folders.into_keys().map(String::from).collect();

    let mut emptied = HashSet::new();
    for Entry { path, .. } in entries.iter_mut() {
        if sections.contains(top(path))
            && let Some((start, _)) = naming::first_in(path)
        {
            let ends = path[..start].match_indices('/');
            emptied.extend(ends.map(|(end, _)| path[..end].to_string()));
            path.drain(..start);
        }
    }
    entries.retain(|entry| !emptied.contains(&entry.path));
}
