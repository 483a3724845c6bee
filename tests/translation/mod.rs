//! The Turkish edition in `book/tr` keeps step with the English one in `book/src`.
//!
//! A Turkish page begins with a stamp: the hash of the English page that it was translated from.
//! `NIMM_STAMP=hex/game.md,start.md cargo test --test suite translation::` renews those pages' stamps.

use std::path::Path;
use std::sync::Once;
use std::{env, fs};

use crate::common::{has_book, markdown_files};

const ENGLISH: &str = "book/src";
const TURKISH: &str = "book/tr";
const STAMP_START: &str = "<!-- translated from";

/// An English page and its translation.
struct Twins {
    name: String,
    english: String,
    turkish: String,
}

/// The pages of an edition, by names such as `hex/game.md`.
fn pages(edition: &str) -> Vec<String> {
    let paths = markdown_files(edition).into_iter();
    paths
        .map(|path| path.to_string_lossy().replace('\\', "/"))
        .collect()
}

/// A page's text, without what a Windows editor may add. `None` if there is no such page.
fn read(edition: &str, name: &str) -> Option<String> {
    let text = fs::read_to_string(Path::new(edition).join(name)).ok()?;
    Some(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// The first line of this page's translation. The hash is 64-bit FNV-1a, which never changes.
fn stamp(english: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = english.bytes().fold(0xcbf2_9ce4_8422_2325, mix);
    format!("{STAMP_START} {hash:016x} -->")
}

fn stamped(turkish: &str, english: &str) -> String {
    let body = match turkish.split_once('\n') {
        Some((first, rest)) if first.starts_with(STAMP_START) => rest,
        _ => turkish,
    };
    format!("{}\n{body}", stamp(english))
}

fn stamp_the_named_pages() {
    let names = env::var("NIMM_STAMP").unwrap_or_default();
    for name in names.split([',', ' ']).filter(|name| !name.is_empty()) {
        let (Some(english), Some(turkish)) = (read(ENGLISH, name), read(TURKISH, name)) else {
            panic!("NIMM_STAMP names {name}, which is not in both {ENGLISH} and {TURKISH}");
        };
        fs::write(Path::new(TURKISH).join(name), stamped(&turkish, &english)).unwrap();
    }
}

/// Every page that both editions have, or `None` where there is no book, as in the packaged crate.
fn twins() -> Option<Vec<Twins>> {
    if !has_book() {
        return None;
    }
    static STAMPING: Once = Once::new();
    STAMPING.call_once(stamp_the_named_pages);
    let pair = |name: String| {
        Some(Twins {
            english: read(ENGLISH, &name)?,
            turkish: read(TURKISH, &name)?,
            name,
        })
    };
    let names = pages(ENGLISH).into_iter();
    Some(names.filter_map(pair).collect())
}

/// Each piece of the text that follows a `start`, up to the next `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    let pieces = text.split(start).skip(1);
    pieces
        .filter_map(|piece| Some(piece.split_once(end)?.0))
        .collect()
}

/// An include's file and anchor. Line numbers are left out, as they may differ between languages.
fn without_line_numbers(include: &str) -> &str {
    let is_number = |part: &str| part.chars().all(|c| c.is_ascii_digit() || c == ':');
    match include.split_once(':') {
        Some((file, part)) if is_number(part) => file,
        _ => include,
    }
}

/// What a page shows besides its own words: includes, then images, then boards.
fn exhibits(page: &str) -> Vec<String> {
    let includes = between(page, "{{#include ", "}}").into_iter();
    let includes = includes.map(|include| without_line_numbers(include.trim()));
    let images = page.split("![").skip(1);
    let images = images.filter_map(|image| between(image, "](", ")").first().copied());
    let boards = between(page, "<div data-board=", ">").into_iter();

    let includes = includes.map(|target| format!("the include {target}"));
    let images = images.map(|target| format!("the image {target}"));
    let boards = boards.map(|settings| format!("the board {settings}"));
    includes.chain(images).chain(boards).collect()
}

/// The first exhibit of the English page whose Turkish form is not in its place in the twin.
fn first_difference(english: &str, turkish: &str) -> Option<String> {
    let in_turkish = |name: &String| {
        name.replace(".en.", ".tr.")
            .replace("stages/en/", "stages/")
    };
    let wanted: Vec<String> = exhibits(english).iter().map(in_turkish).collect();
    let found = exhibits(turkish);
    let index = (0..wanted.len().max(found.len())).find(|&i| wanted.get(i) != found.get(i))?;
    let [wanted, found] = [&wanted, &found].map(|all| all.get(index).map_or("no more", |s| s));
    Some(format!("expected {wanted}, but found {found}"))
}

fn assert_no_faults(advice: &str, faults: Vec<String>) {
    assert!(faults.is_empty(), "{advice}\n{}\n", faults.join("\n"));
}

#[test]
fn every_page_has_a_twin() {
    let Some(twins) = twins() else { return };
    let mut faults = Vec::new();
    for (here, there) in [(ENGLISH, TURKISH), (TURKISH, ENGLISH)] {
        for name in pages(here) {
            if !twins.iter().any(|pair| pair.name == name) {
                faults.push(format!("{here}/{name} has no {there}/{name}"));
            }
        }
    }
    assert_no_faults("Each page needs a twin of the same name, in UTF-8.", faults);
}

#[test]
fn no_english_page_has_changed_since_its_translation() {
    let Some(twins) = twins() else { return };
    let mut faults = Vec::new();
    for pair in twins {
        let line = stamp(&pair.english);
        if pair.turkish.lines().next() != Some(&line) {
            faults.push(format!("{TURKISH}/{}: {line}", pair.name));
        }
    }
    let advice = "Bring these translations up to date. Then give each the first line shown, or \
                  run this test with NIMM_STAMP=PAGE,PAGE (see book/src/reference/site.md).";
    assert_no_faults(advice, faults);
}

#[test]
fn twins_show_the_same_code_figures_and_boards() {
    let Some(twins) = twins() else { return };
    let fault = |pair: &Twins| {
        let difference = first_difference(&pair.english, &pair.turkish)?;
        Some(format!("{TURKISH}/{}: {difference}", pair.name))
    };
    let faults = twins.iter().filter_map(fault).collect();
    assert_no_faults("These pages differ from their English twins.", faults);
}

#[test]
fn both_summaries_list_the_same_pages() {
    let Some(twins) = twins() else { return };
    let pair = twins.iter().find(|pair| pair.name == "SUMMARY.md").unwrap();
    let listed = |summary| between(summary, "](", ")");
    assert_eq!(listed(&pair.turkish), listed(&pair.english));
}

#[test]
fn a_stamp_follows_the_english_text_and_replaces_the_old_stamp() {
    assert_eq!(stamp("a"), "<!-- translated from af63dc4c8601ec8c -->");
    let first = stamped("# Başlık\n", "old");
    assert_eq!(first, format!("{}\n# Başlık\n", stamp("old")));
    assert_eq!(stamped(&first, "new"), stamped("# Başlık\n", "new"));
    assert_ne!(stamped(&first, "new"), first);
}

#[test]
fn a_wrong_include_figure_or_board_is_caught() {
    let english = r#"{{#include a.en.snap:6:9}} {{#include stages/en/b.rs:main}}
                     ![A board (small)](c.svg) <div data-board="hex" data-size="5"></div>"#;
    let turkish = r#"{{#include a.tr.snap:6:10}} {{#include stages/b.rs:main}}
                     ![Bir tahta](c.svg) <div data-board="hex" data-size="5"></div>"#;
    assert_eq!(first_difference(english, turkish), None);
    for (right, wrong) in [
        (".tr.", ".en."),
        ("stages/", "stages/en/"),
        (":main", ":other"),
        ("c.svg", "d.svg"),
        ("\"5\"", "\"7\""),
        ("<div data-board", "<div"),
        ("</div>", "</div> ![Fazla](e.svg)"),
    ] {
        let spoilt = turkish.replace(right, wrong);
        assert!(first_difference(english, &spoilt).is_some(), "{wrong}");
    }
}
