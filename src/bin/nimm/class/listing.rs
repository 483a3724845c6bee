//! The text that a student wrote for a candidate: to show, and to compare with others'.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use nimm::Lang;

use super::candidates::{Candidate, Form};
use super::paths::{has_ending, stem};
use super::sources::Sources;
use super::unpack::Unpacked;
use crate::course::project::MAIN;
use crate::course::{Step, steps};
use crate::submission::{Language, is_an_import, pasted};
use crate::text;

const MOST_FILES: usize = 10;

pub struct Listing {
    pub file: String,
    pub text: String,
}

/// The candidate's own file, and then the student's other files that it uses.
pub fn read(
    work: &Unpacked,
    sources: &Sources,
    candidate: &Candidate,
    step: &Step,
) -> Vec<Listing> {
    let listing = |file: &str| Listing {
        file: file.into(),
        text: work.text(file),
    };
    let (first, others) = match &candidate.form {
        Form::Pasted => {
            let text = pasted::read_file(&work.path(&candidate.file), Lang::En);
            let (file, text) = (candidate.file.clone(), text.unwrap_or_default());
            return vec![Listing { file, text }];
        }
        Form::Source => {
            let first = listing(&candidate.file);
            let language = Language::of(Path::new(&first.file));
            let needs_no_import =
                matches!(language, Some(Language::C | Language::Cpp | Language::Java));
            let imports =
                Vec::from_iter(first.text.lines().filter(|line| is_an_import(line))).join("\n");
            let is_used = |file: &&&str| {
                **file != first.file
                    && Language::of(Path::new(file)) == language
                    && (text::has_word(&imports, stem(file))
                        || needs_no_import && sources.helpers.contains(file))
            };
            let helpers = sources
                .helpers
                .iter()
                .chain(&sources.programs)
                .filter(is_used);
            let helpers = Vec::from_iter(helpers.map(|it| it.to_string()));
            (first, helpers)
        }
        Form::Project { folder, root, .. } => {
            let has_the_steps =
                step.file != MAIN && sources.under(folder).any(|it| it == step.file);
            let root = if has_the_steps { &step.file } else { root };
            let modules = sources
                .under(folder)
                .filter(|it| is_their_module(it) && it != root);
            let modules = modules.map(|file| format!("{folder}{file}"));
            (listing(&format!("{folder}{root}")), modules.collect())
        }
    };
    let others = others.iter().take(MOST_FILES).map(|file| listing(file));
    let is_theirs = |it: &Listing| !is_ours_or_only_declares(it, step);
    let listings = [first].into_iter().chain(others.filter(is_theirs));
    listings.filter(|it| !it.text.trim().is_empty()).collect()
}

/// A module that is no step of the course.
fn is_their_module(file: &str) -> bool {
    file.starts_with("src/")
        && !file.starts_with("src/bin/")
        && has_ending(file, &["rs"])
        && steps().iter().all(|step| step.file != file)
}

/// Such as `input.rs`, and a `lib.rs` that only lists the modules.
fn is_ours_or_only_declares(listing: &Listing, step: &Step) -> bool {
    has_ending(&listing.file, &["rs"])
        && (!listing.text.contains('{') || step.is_copied_from_us(&listing.text))
}

/// Whether all of it is our solution.
pub fn is_ours(code: &[Listing], step: &Step) -> bool {
    matches!(code, [only] if has_ending(&only.file, &["rs"]) && step.is_copied_from_us(&only.text))
}

/// Equal for two submissions that differ only in spacing and in their files' names.
pub fn fingerprint(code: &[Listing]) -> Option<u64> {
    let squeezed = |it: &Listing| it.text.split_whitespace().collect::<String>();
    let mut texts: Vec<String> = code.iter().map(squeezed).collect();
    texts.sort();
    let mut hasher = DefaultHasher::new();
    texts.hash(&mut hasher);
    (!code.is_empty()).then(|| hasher.finish())
}

/// The listings, safe to show and cut so that they take this many bytes of a web page.
pub fn shortened(code: Vec<Listing>, mut room: usize) -> Vec<Listing> {
    let mut fits = |c: &char| {
        let size = if "<>&\"".contains(*c) {
            "&quot;".len()
        } else {
            c.len_utf8()
        };
        room = room.saturating_sub(size);
        room > 0
    };
    let shorten = |Listing { file, text }| {
        let text = text::plain(&text);
        let text = text::shorten(&text, text.chars().take_while(&mut fits).count());
        Listing { file, text }
    };
    code.into_iter().map(shorten).collect()
}
