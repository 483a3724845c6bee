//! Tells a fault of this computer from a student's: when their program cannot be built or
//! started, does one that is known to be right fail too?

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use nimm::phrase;

use super::build::{self, Built};
use super::cargo::{self, Plan};
use super::language::{Language, MachineFault};
use super::manifest::Manifest;
use super::scratch::Scratch;
use crate::text;
use crate::transcript::Ending;

const GREETING: &str = "known-good";
/// The files with which a project chooses its own toolchain, registry and crates.
const SETTINGS: [&str; 4] = [
    "rust-toolchain",
    "rust-toolchain.toml",
    "Cargo.lock",
    ".cargo/config.toml",
];

fn code(language: Language, name: &str) -> String {
    match language {
        Language::Rust => format!("fn main() {{ println!(\"{GREETING}\"); }}"),
        Language::Python => format!("import random\nprint('{GREETING}')"),
        Language::Java => format!(
            "public class {name} {{ public static void main(String[] a) {{ System.out.println(\"{GREETING}\"); }} }}"
        ),
        Language::C => format!("#include <stdio.h>\nint main(void) {{ puts(\"{GREETING}\"); }}"),
        Language::Cpp => {
            format!("#include <iostream>\nint main() {{ std::cout << \"{GREETING}\"; }}")
        }
        Language::JavaScript => format!("console.log('{GREETING}')"),
    }
}

/// Fails if a known-good program does not run in the place of the student's file or project.
pub fn require_a_working_machine(theirs: &Path, failed: &Scratch) -> Result<()> {
    let (lang, scratch) = (failed.lang, Scratch::new(&failed.config, failed.lang)?);
    let folder = scratch.beside("known-good");
    fs::create_dir_all(folder.join("src"))?;
    let built = match Language::of(theirs).filter(|_| !theirs.is_dir()) {
        Some(language) => file(theirs, language, &folder, &scratch)?,
        None if theirs.join("Cargo.toml").is_file() => project(theirs, &folder, &scratch)?,
        None => return Ok(()),
    };
    let complaint = match built {
        Ok(program) => match scratch
            .start(&program.command, scratch.config.limits)?
            .finish()?
        {
            (printed, Ending::Finished) if printed.contains(GREETING) => return Ok(()),
            (printed, _) => printed,
        },
        Err(complaint) => complaint,
    };
    let complaint = text::shorten(text::plain(&complaint).trim(), 600);
    bail!(MachineFault(phrase!(lang,
        tr: "Doğru olduğu bilinen bir program da burada derlenemiyor ya da başlatılamıyor; demek ki sorun öğrencinin kodunda değil. Şunu giderin ve yeniden deneyin:\n{complaint}",
        en: "A program that is known to be right cannot be built or started here either, so the student's code is not at fault. Put this right, and try again:\n{complaint}")))
}

fn file(theirs: &Path, language: Language, folder: &Path, scratch: &Scratch) -> Result<Built> {
    // A name with such letters needs a locale, which the computer may lack.
    let name = if theirs.file_name().is_some_and(|it| it.is_ascii()) {
        "Known"
    } else {
        "Doğru"
    };
    let source = folder.join(name).with_extension(language.ending());
    fs::write(&source, code(language, name))?;
    build::source_file(&source, language, None, scratch)
}

/// It asks for the student's toolchain and crates, since it may be those that cannot be had.
fn project(theirs: &Path, folder: &Path, scratch: &Scratch) -> Result<Built> {
    fs::write(
        folder.join("Cargo.toml"),
        Manifest::read(theirs, scratch.lang)?.with_only_its_needs()?,
    )?;
    fs::write(folder.join("src/main.rs"), code(Language::Rust, ""))?;
    fs::create_dir(folder.join(".cargo"))?;
    for name in SETTINGS.iter().filter(|name| theirs.join(name).is_file()) {
        fs::copy(theirs.join(name), folder.join(name))?;
    }
    cargo::project(folder, &Plan::default(), scratch)
}
