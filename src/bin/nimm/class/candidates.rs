//! Finds what can be checked among one student's files, the likeliest first.

use std::cmp::Reverse;
use std::path::Path;

use anyhow::Result;
use nimm::Lang;

use super::naming;
use super::paths::has_ending;
use super::unpack::Unpacked;
use crate::course::{Kind, Step};
use crate::submission::{Language, Submission, pasted};
use crate::{files, text};

const PASTED: [&str; 6] = ["txt", "log", "out", "rtf", "html", "htm"];

/// The programs, or if there is none, the files that may hold pasted output and the helpers.
pub fn find(work: &Unpacked, stage: Option<&Step>) -> Vec<String> {
    if let Some(step) = stage.filter(|step| step.kind() == Kind::Tests) {
        return rust_code(work, step);
    }
    let (mut found, helpers) = programs_and_helpers(work);
    if found.is_empty() {
        let may_be_pasted = |file: &&String| {
            let is_canvas_link = *file == "link.html";
            has_ending(file, &PASTED) && !is_canvas_link
        };
        // A lone `test.py` may be the game after all.
        found.extend(
            work.files
                .iter()
                .filter(may_be_pasted)
                .cloned()
                .chain(helpers),
        );
        found.retain(|file| !is_empty(work, file));
    }
    let stage = stage.map_or("4", |stage| stage.name).replace('-', "");
    found.sort_by_cached_key(|file| {
        let name = text::fold(file).replace(['-', '_', ' '], "");
        let hints = (
            name.contains(&stage),
            is_named_well(file),
            copy_number(file),
        );
        (Reverse(hints), file.matches('/').count())
    });
    found
}

/// For a step that tests judge: the projects and the files with the step's name, or else any Rust.
fn rust_code(work: &Unpacked, step: &Step) -> Vec<String> {
    let (programs, helpers) = programs_and_helpers(work);
    let all = [programs, helpers].concat();
    let stem = text::fold(&Path::new(&step.file).with_extension("").to_string_lossy());
    let stem = stem.rsplit('/').next().unwrap_or_default();
    let is_rust = |file: &&String| has_ending(file, &["rs"]);
    let is_likely = |file: &&String| {
        let name = text::fold(file.rsplit('/').next().unwrap_or(file));
        name == "cargo.toml" || is_rust(file) && name.contains(stem)
    };
    let likely: Vec<String> = all.iter().filter(is_likely).cloned().collect();
    if likely.is_empty() {
        all.iter().filter(is_rust).cloned().collect()
    } else {
        likely
    }
}

/// Whether this candidate's code for a step is ours. The four stages are too short to tell by.
pub fn is_our_solution(work: &Unpacked, file: &str, step: &Step) -> bool {
    let in_project = |folder| format!("{folder}{}", step.file);
    let file = file
        .strip_suffix("Cargo.toml")
        .map_or(file.into(), in_project);
    let code = files::read_text(&work.path(&file), Lang::En);
    !step.is_numbered() && code.is_ok_and(|code| step.is_solution(&code))
}

fn is_named_well(file: &str) -> bool {
    let name = text::fold(file);
    name.contains("nim") || name.contains("main")
}

/// Whether a file seems meant as the game: by its name, or by holding the 20 that a game starts with.
pub fn looks_like_the_game(work: &Unpacked, file: &str) -> bool {
    let name = file.rsplit('/').next().unwrap_or(file);
    let has_the_pile = |text: String| text.split(|c: char| !c.is_ascii_digit()).any(|n| n == "20");
    is_named_well(name)
        || naming::is_common(name)
        || name == "Cargo.toml"
        || files::read_text(&work.path(file), Lang::En).is_ok_and(has_the_pile)
}

pub fn is_empty(work: &Unpacked, file: &str) -> bool {
    files::read_text(&work.path(file), Lang::En).is_ok_and(|text| text.trim().is_empty())
}

pub fn submission(work: &Unpacked, file: &str, lang: Lang) -> Result<Submission> {
    let path = work.path(file);
    Ok(if has_ending(file, &PASTED) {
        Submission::Pasted(pasted::read_file(&path, lang)?)
    } else {
        Submission::Path(path)
    })
}

/// A program is a Cargo project, by its manifest, or a source file outside one that is no helper.
fn programs_and_helpers(work: &Unpacked) -> (Vec<String>, Vec<String>) {
    let has_code = |folder: &&str| {
        let src = format!("{folder}src/");
        (work.files.iter()).any(|file| file.starts_with(&src) && !is_empty(work, file))
    };
    let projects: Vec<&str> = (work.files.iter())
        .filter_map(|file| file.strip_suffix("Cargo.toml"))
        .filter(|folder| folder.is_empty() || folder.ends_with('/'))
        .filter(has_code)
        .collect();
    let is_loose = |file: &str, language| {
        language != Language::Rust || !projects.iter().any(|folder| file.starts_with(folder))
    };
    let sources: Vec<Source> = (work.files.iter())
        .filter_map(|file| Some((file, Language::of(Path::new(file))?)))
        .filter(|&(file, language)| is_loose(file, language))
        .map(|(file, language)| Source::read(work, file, language))
        .collect();

    let manifests = projects.iter().map(|folder| format!("{folder}Cargo.toml"));
    let (helpers, mains): (Vec<_>, Vec<_>) = sources
        .iter()
        .partition(|source| source.is_helper(&sources));
    let programs = manifests.chain(mains.into_iter().map(Source::name));
    (
        programs.collect(),
        helpers.into_iter().map(Source::name).collect(),
    )
}

struct Source<'a> {
    file: &'a str,
    stem: &'a str,
    can_start: bool,
    /// The words on its lines that import.
    imports: Vec<String>,
}

impl<'a> Source<'a> {
    /// No game imports this much, and a file of nothing else must not fill the memory.
    const MOST_IMPORTS: usize = 100;

    fn read(work: &Unpacked, file: &'a str, language: Language) -> Source<'a> {
        let code = files::read_text(&work.path(file), Lang::En).unwrap_or_default();
        let imports = |line: &&str| {
            line.starts_with("import ") || line.starts_with("from ") || line.contains("require(")
        };
        let words = (code.lines().filter(imports))
            .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let stem = Path::new(file).file_stem().and_then(|stem| stem.to_str());
        let (can_start, imports) = match language {
            Language::Python | Language::JavaScript => (
                !code.trim().is_empty(),
                words.take(Self::MOST_IMPORTS).map(String::from).collect(),
            ),
            _ => (code.contains("main"), Vec::new()),
        };
        Source {
            file,
            stem: stem.unwrap_or_default(),
            can_start,
            imports,
        }
    }

    fn name(&self) -> String {
        self.file.to_string()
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
        !self.can_start || self.is_test() && !self.imports.is_empty() || all.iter().any(uses_it)
    }
}

/// A browser saves a later `Nimm.py` as `Nimm (1).py`.
fn copy_number(file: &str) -> Option<u32> {
    file.rsplit_once('(')?.1.split_once(')')?.0.parse().ok()
}
