//! Turns one source file into a command that runs it.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use nimm::phrase;

use super::copy::Copier;
use super::language::{self, Language, tool};
use super::scratch::Scratch;
use super::{diagnostics, notebook};

/// A program that is ready to run, or its compiler's complaint.
pub type Built = Result<Compiled, String>;

pub struct Compiled {
    pub command: Vec<OsString>,
    /// Only rustc is asked for these.
    pub warnings: Vec<String>,
}

impl From<Vec<OsString>> for Compiled {
    fn from(command: Vec<OsString>) -> Compiled {
        let warnings = Vec::new();
        Compiled { command, warnings }
    }
}

/// A command's words, from any mix of strings and paths.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from(&$word)),*] };
}
pub(super) use words;

pub fn source_file(source: &Path, language: Language, scratch: &Scratch) -> Result<Built> {
    let lang = scratch.lang;
    let name = Copier::new(lang).copy_with_neighbours(source, &scratch.work())?;
    // Every compiler would take a name such as `-1.c` for a flag.
    let file = if name.to_string_lossy().starts_with(['-', '@']) {
        Path::new(".").join(name)
    } else {
        name
    };
    match language {
        Language::Python => python(&file, scratch),
        Language::JavaScript => Ok(Ok(words![tool(&["node", "nodejs"], lang)?, file].into())),
        Language::Rust => match rust(&file, "2021", scratch)? {
            // 2021 accepts the most code, and rustc says so when something needs the next edition.
            Err(complaint) if complaint.contains("2024") => rust(&file, "2024", scratch),
            built => Ok(built),
        },
        Language::C => c_family(&file, &["cc", "gcc", "clang"], "c", scratch),
        Language::Cpp => c_family(&file, &["c++", "g++", "clang++"], "c++", scratch),
        Language::Java => java(&file, scratch),
    }
}

fn python(file: &Path, scratch: &Scratch) -> Result<Built> {
    let python = language::python(scratch.lang)?;
    let mut code = fs::read_to_string(scratch.work().join(file))?;
    if file
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("ipynb"))
    {
        let name = file.display();
        code = notebook::to_python(&code).with_context(|| phrase!(scratch.lang,
            tr: "{name} bir Jupyter defteri olarak okunamıyor. Onu Jupyter'de açıp yeniden kaydedin",
            en: "{name} cannot be read as a Jupyter notebook. Open it in Jupyter, and save it again"))?;
        fs::write(scratch.work().join(file), &code)?;
    }
    Ok(Ok(if may_need_site(&code) {
        words![python, file].into()
    } else {
        words![python, "-S", file].into()
    }))
}

/// Whether the code might use an installed package, or a name that only Python's `site` defines.
fn may_need_site(code: &str) -> bool {
    let plain_imports =
        ["math", "os", "random", "sys", "time"].map(|name| format!("import {name}"));
    let signs = [
        "import",
        "exit",
        "quit",
        "help",
        "credits",
        "license",
        "copyright",
    ];
    code.lines()
        .filter(|line| !plain_imports.iter().any(|import| import == line.trim()))
        .any(|line| signs.iter().any(|sign| line.contains(sign)))
}

pub fn rust(file: &Path, edition: &str, scratch: &Scratch) -> Result<Built> {
    let mut compiler = words![tool(&["rustc"], scratch.lang)?, file];
    compiler.extend(words!["--edition", edition, "--crate-name=student"]);
    compiler.extend(words!["--cap-lints=warn", "--color=never"]);
    Ok(native(compiler, scratch)?.map_err(|printed| diagnostics::without_warnings(&printed)))
}

fn c_family(file: &Path, compilers: &[&str], dialect: &str, scratch: &Scratch) -> Result<Built> {
    let mut compiler = words![tool(compilers, scratch.lang)?, "-w", "-x", dialect, file];
    for other in fs::read_dir(scratch.work())?
        .flatten()
        .map(|entry| entry.path())
    {
        let is_main = || fs::read_to_string(&other).is_ok_and(|code| has_main(&code));
        let is_part = Language::of(&other) == Language::of(file) && !is_main();
        if is_part && other.file_name() != file.file_name() {
            compiler.push(other.into());
        }
    }
    if scratch.config.portable {
        // On a pipe, C would hold every prompt back until it exits.
        let unbuffer = scratch.beside("unbuffer.c");
        fs::write(&unbuffer, include_str!("unbuffer.c"))?;
        compiler.push(unbuffer.into());
    }
    compiler.push("-lm".into());
    native(compiler, scratch)
}

fn has_main(code: &str) -> bool {
    code.contains("main(") || code.contains("main (")
}

fn native(mut compiler: Vec<OsString>, scratch: &Scratch) -> Result<Built> {
    let program = scratch.beside(&format!("program{EXE_SUFFIX}"));
    compiler.extend(words!["-o", program]);
    // rustc and the C compilers share this flag.
    compiler.extend(scratch.config.optimize.then(|| "-O".into()));
    Ok(scratch.compile(&compiler)?.map(|printed| Compiled {
        command: words![program],
        warnings: diagnostics::warnings(&printed),
    }))
}

fn java(file: &Path, scratch: &Scratch) -> Result<Built> {
    let lang = scratch.lang;
    let code = fs::read_to_string(scratch.work().join(file))?;
    let (file_class, main_class) = java_classes(&code);
    // javac insists that a public class names its file, and course sites rename files.
    let renamed = format!("{file_class}.java");
    fs::rename(scratch.work().join(file), scratch.work().join(&renamed))?;

    let classes = scratch.beside("classes");
    let mut compiler = words![tool(&["javac"], lang)?, "-encoding", "UTF-8", "-nowarn"];
    compiler.extend(words!["-d", classes, renamed]);
    let beside = fs::read_dir(scratch.work())?
        .flatten()
        .map(|entry| entry.file_name());
    compiler.extend(beside.filter(|name| name.to_string_lossy().ends_with(".java")));

    let mut run = words![tool(&["java"], lang)?, "-cp", classes];
    run.extend(words!["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]);
    // A game is too short to gain from a second compiler or a parallel collector.
    run.extend(words![
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData"
    ]);
    run.push(main_class.into());
    Ok(scratch.compile(&compiler)?.map(|_| run.into()))
}

/// The class that must name the file, and the full name of the one that holds `main`.
fn java_classes(code: &str) -> (String, String) {
    let (mut package, mut public, mut current, mut main) = (String::new(), None, "Main", None);
    let mut depth = 0;
    for line in code
        .lines()
        .filter(|line| !line.trim_start().starts_with(['/', '*']))
    {
        let is_separator = |c: char| c.is_whitespace() || "{;<".contains(c);
        let words: Vec<&str> = line.split(is_separator).filter(|w| !w.is_empty()).collect();
        let word_after = |keyword| words.iter().skip_while(|&&w| w != keyword).nth(1).copied();
        let is_name = |name: &&str| {
            name.chars()
                .all(|c| c.is_alphanumeric() || "_$".contains(c))
        };
        if depth == 0 {
            package = word_after("package").map_or(package, |name| format!("{name}."));
            if let Some(class) = word_after("class").filter(is_name) {
                current = class;
                public = public.or(words.contains(&"public").then_some(class));
            }
        }
        main = main.or(has_main(line).then_some(current));
        depth += line.matches('{').count() as isize - line.matches('}').count() as isize;
    }
    let main = main.or(public).unwrap_or(current);
    (public.unwrap_or(main).to_string(), package + main)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python_keeps_its_site_unless_it_surely_needs_none() {
        assert!(!may_need_site("import random\nprint(input())"));
        for code in ["import colorama", "import sys, numpy", "if n < 1: exit()"] {
            assert!(may_need_site(code), "{code}");
        }
    }

    #[test]
    fn main_is_found_past_comments_and_inner_classes() {
        let code = "package odev.bir;\n// this class plays\npublic final class Oyun{\n\
            static class Pile {\n}\npublic static void main(String[] a) {}\n}\nclass Other {}";
        assert_eq!(java_classes(code), ("Oyun".into(), "odev.bir.Oyun".into()));
    }
}
