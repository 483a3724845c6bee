//! Finds what can be checked among one student's files, the likeliest first.

use std::cmp::Reverse;

use super::listing::{self, Listing};
use super::naming;
use super::paths::{PASTED, has_ending, stem};
use super::sources::{Binary, Sources};
use super::unpack::Unpacked;
use crate::check::Settings;
use crate::course::project::MAIN;
use crate::course::{HouseRules, Kind, Step, steps};
use crate::reading::{self, Meaning};
use crate::text;

/// How much of a file is searched for the words of the game.
const SAMPLE_CHARACTERS: usize = 20_000;

pub struct Candidate {
    /// What the reports call it.
    pub file: String,
    pub form: Form,
    pub tier: Tier,
    pub looks_like_the_game: bool,
}

pub enum Form {
    Source,
    Pasted,
    Project {
        folder: String,
        /// The file that its program starts in.
        root: String,
        /// The program's name, where the project has several.
        binary: Option<String>,
    },
}

/// A tier is tried only if those before it do not hold the game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Program,
    /// Our solution under a name of the student's, and so handed in as their own.
    Copied,
    /// Pasted output, and helpers: a lone `test.py` may be the game after all.
    Other,
    /// Our solution under our name for it.
    Ours,
    /// A compiled file without `main`, which counts only if there is nothing else.
    Fragment,
}

pub fn find(work: &Unpacked, sources: &Sources, settings: &Settings) -> Vec<Candidate> {
    let step = settings.stage.unwrap_or(Step::last_stage());
    let mut found = if step.kind() == Kind::Tests {
        rust_code(sources, step)
    } else {
        games(work, sources, settings)
    };
    for candidate in &mut found {
        let code = listing::read(work, sources, candidate, step);
        candidate.looks_like_the_game = step.kind() != Kind::Program
            || looks_like_the_game(&candidate.file, &code, settings.rules);
        if listing::is_ours(&code, step) {
            let name = stem(&candidate.file);
            let has_our_name = ["stage", "ext_", "solution"]
                .iter()
                .any(|it| name.starts_with(it));
            let tier = if has_our_name {
                Tier::Ours
            } else {
                Tier::Copied
            };
            candidate.tier = candidate.tier.max(tier);
        }
    }
    let stage = step.name.replace('-', "");
    found.sort_by_cached_key(|it| {
        let name = text::fold(&it.file).replace(['-', '_', ' '], "");
        let is_named_well = name.contains("nim") || name.contains("main");
        let hints = [it.looks_like_the_game, name.contains(&stage), is_named_well];
        let depth = it.file.matches('/').count();
        (it.tier, Reverse((hints, copy_number(&it.file))), depth)
    });
    found
}

impl Candidate {
    fn new(file: &str, form: Form, tier: Tier) -> Candidate {
        Candidate {
            file: file.into(),
            form,
            tier,
            looks_like_the_game: false,
        }
    }

    fn of_project(folder: &str, root: &str, binary: Option<String>) -> Candidate {
        let is_one_of_several = binary.is_some() && root != MAIN;
        let file = if is_one_of_several {
            root
        } else {
            "Cargo.toml"
        };
        let form = Form::Project {
            folder: folder.into(),
            root: root.into(),
            binary,
        };
        Candidate::new(&format!("{folder}{file}"), form, Tier::Program)
    }
}

fn games(work: &Unpacked, sources: &Sources, settings: &Settings) -> Vec<Candidate> {
    let in_project = |folder: &&str| programs_in(folder, sources.binaries(work, folder), settings);
    let mut found: Vec<Candidate> = sources.projects.iter().flat_map(in_project).collect();
    let is_pasted = |file: &&&str| has_ending(file, &PASTED) && **file != "link.html";
    let pasted = sources.files.iter().filter(is_pasted);
    let program = |file: &&str| Candidate::new(file, Form::Source, Tier::Program);
    let helper = |file: &&str| {
        let tier = if sources.fragments.contains(file) {
            Tier::Fragment
        } else {
            Tier::Other
        };
        Candidate::new(file, Form::Source, tier)
    };
    found.extend(sources.programs.iter().map(program));
    found.extend(pasted.map(|it| Candidate::new(it, Form::Pasted, Tier::Other)));
    found.extend(sources.helpers.iter().map(helper));
    found.retain(|candidate| !work.is_empty(&candidate.file));
    found
}

fn programs_in(folder: &str, mut binaries: Vec<Binary>, settings: &Settings) -> Vec<Candidate> {
    let has = |file: &str| binaries.iter().any(|binary| binary.file == file);
    let mut assigned = settings.any_of.iter().copied().chain(settings.stage);
    if let Some(step) = assigned.find(|step| step.file != MAIN && has(&step.file)) {
        return vec![Candidate::of_project(folder, &step.file, None)];
    }
    let is_alone = binaries.len() == 1;
    if has(MAIN) {
        // A learner's project has a program for many of the other steps.
        binaries.retain(|it| it.file == MAIN || steps().iter().all(|step| step.name != it.name));
    }
    let is_plain = is_alone || matches!(&binaries[..], [only] if only.file == MAIN);
    let candidate =
        |it: Binary| Candidate::of_project(folder, &it.file, (!is_plain).then_some(it.name));
    binaries.into_iter().map(candidate).collect()
}

/// For a step that tests judge: the projects and the files with the step's name, or else any Rust.
fn rust_code(sources: &Sources, step: &Step) -> Vec<Candidate> {
    let project = |folder: &&str| Candidate::of_project(folder, &step.file, None);
    let mut found: Vec<Candidate> = sources.projects.iter().map(project).collect();
    let mut files = [&sources.programs[..], &sources.helpers].concat();
    files.retain(|file| has_ending(file, &["rs"]));
    let has_its_name = |file: &&str| text::fold(stem(file)).contains(stem(&step.file));
    if !found.is_empty() || files.iter().any(has_its_name) {
        files.retain(has_its_name);
    }
    found.extend(
        files
            .iter()
            .map(|it| Candidate::new(it, Form::Source, Tier::Program)),
    );
    found
}

/// By its name, or by two of three signs: the number that the pile starts with, stones and players.
fn looks_like_the_game(file: &str, code: &[Listing], rules: HouseRules) -> bool {
    let code = code.iter().flat_map(|listing| listing.text.chars());
    let code: String = code.take(SAMPLE_CHARACTERS).collect();
    let stones = Step::last_stage().setups[0].under(rules).spec.stones;
    let signs = [
        text::has_word(&code, &stones.to_string()),
        reading::mentions(&code, Meaning::Stone),
        reading::mentions(&code, Meaning::Player),
    ];
    naming::has_the_games_name(file) || signs.into_iter().filter(|it| *it).count() > 1
}

/// A browser saves a later `Nimm.py` as `Nimm (1).py`.
fn copy_number(file: &str) -> Option<u32> {
    file.rsplit_once('(')?.1.split_once(')')?.0.parse().ok()
}
