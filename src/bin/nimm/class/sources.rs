//! Sorts one student's files into Cargo projects, programs that stand alone, and helpers.

use std::path::Path;

use nimm::Lang;

use super::paths::stem;
use super::unpack::Unpacked;
use crate::submission::{Language, Manifest, has_main};

/// Only a copy of this course's repository has this file.
const OUR_TOOL: &str = "src/bin/nimm/main.rs";

pub struct Sources<'a> {
    /// All but what came with a copy of our repository.
    pub files: Vec<&'a str>,
    /// The folder of each project: empty, or with a `/` at its end.
    pub projects: Vec<&'a str>,
    pub programs: Vec<&'a str>,
    /// Empty files, tests, files that another imports, and compiled ones without `main`.
    pub helpers: Vec<&'a str>,
    /// Those of the helpers that are compiled, and have no `main`.
    pub fragments: Vec<&'a str>,
}

/// One program of a Cargo project.
pub struct Binary {
    pub name: String,
    /// From the top of the project.
    pub file: String,
}

impl<'a> Sources<'a> {
    pub fn of(work: &'a Unpacked) -> Sources<'a> {
        let mut files: Vec<&str> = work.files.iter().map(String::as_str).collect();
        for copy in folders_with(OUR_TOOL, &files) {
            files.retain(|file| {
                !file
                    .strip_prefix(copy)
                    .is_some_and(came_with_our_repository)
            });
        }
        let has_code = |folder: &&str| {
            let src = format!("{folder}src/");
            (files.iter()).any(|file| file.starts_with(&src) && !work.is_empty(file))
        };
        let mut projects = folders_with("Cargo.toml", &files);
        projects.retain(has_code);
        let sources = Sources {
            files,
            projects,
            programs: Vec::new(),
            helpers: Vec::new(),
            fragments: Vec::new(),
        };
        sources.with_loose_files(work)
    }

    fn with_loose_files(mut self, work: &Unpacked) -> Sources<'a> {
        let (files, projects) = (&self.files, &self.projects);
        let binaries = |folder: &&str| {
            let binaries = self.binaries(work, folder).into_iter();
            Vec::from_iter(binaries.map(|binary| format!("{folder}{}", binary.file)))
        };
        let built: Vec<String> = projects.iter().flat_map(binaries).collect();
        let is_loose = |file: &str, language| {
            language != Language::Rust || !projects.iter().any(|folder| file.starts_with(folder))
        };
        let sources: Vec<Source> = (files.iter())
            .filter_map(|&file| Some((file, Language::of(Path::new(file))?)))
            .filter(|&(file, language)| is_loose(file, language) || is_a_stray(work, file, &built))
            .map(|(file, language)| Source::read(work, file, language))
            .collect();
        let (helpers, programs): (Vec<_>, Vec<_>) =
            sources.iter().partition(|it| it.is_helper(&sources));
        self.programs = programs.iter().map(|source| source.file).collect();
        self.helpers = helpers.iter().map(|source| source.file).collect();
        let fragments = helpers.iter().filter(|it| !it.is_a_script && !it.can_start);
        self.fragments = fragments.map(|source| source.file).collect();
        self
    }

    /// The files under a folder, as seen from there.
    pub fn under(&self, folder: &str) -> impl Iterator<Item = &'a str> {
        (self.files.iter()).filter_map(move |file| file.strip_prefix(folder))
    }

    /// Those that the manifest lists, and those that Cargo finds by their places.
    pub fn binaries(&self, work: &Unpacked, project: &str) -> Vec<Binary> {
        let Ok(manifest) = Manifest::read(&work.path(project), Lang::En) else {
            return Vec::new();
        };
        let binary = |file: &str| {
            let mut listed = manifest.listed_binaries();
            let listed = listed.find(|(_, path)| path.trim_start_matches("./") == file);
            let by_its_place = match file.split('/').collect::<Vec<_>>()[..] {
                ["src", "main.rs"] => manifest.package("name").or(Some("main")),
                ["src", "bin", name] => name.strip_suffix(".rs"),
                ["src", "bin", name, "main.rs"] => Some(name),
                _ => None,
            };
            let name = listed.map(|(name, _)| name).or(by_its_place)?;
            let (name, file) = (name.into(), file.into());
            Some(Binary { name, file })
        };
        self.under(project).filter_map(binary).collect()
    }
}

/// A program inside a project that Cargo does not build, such as `src/nimm.rs`.
fn is_a_stray(work: &Unpacked, file: &str, built: &[String]) -> bool {
    stem(file) != "build" && !built.iter().any(|it| it == file) && has_main(&work.text(file))
}

fn folders_with<'a>(path: &str, files: &[&'a str]) -> Vec<&'a str> {
    let folders = files.iter().filter_map(|file| file.strip_suffix(path));
    (folders.filter(|folder| folder.is_empty() || folder.ends_with('/'))).collect()
}

/// The four stages are not among these, since a student may have written their own there.
fn came_with_our_repository(file: &str) -> bool {
    match file.split('/').collect::<Vec<_>>()[..] {
        ["src", "main.rs"] | ["src", "bin", _] => false,
        ["tests", name] => ["main.rs", "class.tsv"].contains(&name),
        ["src" | "tests" | "book", _, ..] | ["stages", "steps", ..] | ["Cargo.toml"] => true,
        ["stages", name] => name.starts_with("ext_"),
        _ => false,
    }
}

struct Source<'a> {
    file: &'a str,
    stem: &'a str,
    is_a_script: bool,
    can_start: bool,
    /// Whether it says what to do when it is started by itself.
    has_a_main_guard: bool,
    /// The words on its lines that import.
    imports: Vec<String>,
}

impl<'a> Source<'a> {
    /// No game imports this much, and a file of nothing else must not fill the memory.
    const MOST_IMPORTS: usize = 100;

    fn read(work: &Unpacked, file: &'a str, language: Language) -> Source<'a> {
        let code = work.text(file);
        let imports = |line: &&str| {
            line.starts_with("import ") || line.starts_with("from ") || line.contains("require(")
        };
        let words = (code.lines().filter(imports))
            .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let is_a_script = matches!(language, Language::Python | Language::JavaScript);
        let (can_start, imports) = if is_a_script {
            let imports = words.take(Self::MOST_IMPORTS).map(String::from);
            (!code.trim().is_empty(), imports.collect())
        } else {
            (has_main(&code), Vec::new())
        };
        Source {
            file,
            stem: stem(file),
            is_a_script,
            can_start,
            has_a_main_guard: code.contains("__main__") || code.contains("require.main"),
            imports,
        }
    }

    fn is_test(&self) -> bool {
        self.stem.starts_with("test") || self.stem.ends_with("test")
    }

    fn is_helper(&self, all: &[Source]) -> bool {
        let uses_it = |other: &Source| {
            other.file != self.file
                && !other.is_test()
                && other.imports.iter().any(|word| word == self.stem)
        };
        !self.can_start
            || self.is_test() && !self.imports.is_empty()
            || !self.has_a_main_guard && all.iter().any(uses_it)
    }
}
