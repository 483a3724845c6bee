//! Builds a Java program, with the packages that it uses.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use nimm::Lang;

use super::build::{Built, has_main, words};
use super::copy::Copier;
use super::language::tool;
use super::scratch::Scratch;
use crate::files;

/// `file` is our copy of `source`.
pub fn build(source: &Path, file: &Path, scratch: &Scratch) -> Result<Built> {
    let lang = scratch.lang;
    let code = fs::read_to_string(scratch.work().join(file))?;
    let (file_class, main_class) = classes_in(&code);
    // javac insists that a public class names its file, and course sites rename files.
    let renamed = format!("{file_class}.java");
    fs::rename(scratch.work().join(file), scratch.work().join(&renamed))?;

    let classes = scratch.beside("classes");
    let mut compiler = words![tool(&["javac"], lang)?, "-encoding", "UTF-8", "-nowarn"];
    let packages = scratch.beside("packages");
    copy_packages(source, &main_class, &packages, lang)?;
    compiler.extend(words!["-d", classes, "-sourcepath"]);
    compiler.extend([
        env::join_paths([Path::new("."), &packages])?,
        renamed.into(),
    ]);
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

/// Copies the packages that a class in `hw/app/` may use: `hw/`, and the folders beside it that
/// the copied code names.
fn copy_packages(source: &Path, main_class: &str, to: &Path, lang: Lang) -> Result<()> {
    let package = PathBuf::from_iter(main_class.split('.')).with_file_name("");
    let (Some(folder), Some(first)) = (source.parent(), package.iter().next()) else {
        return Ok(());
    };
    let root = folder.ancestors().nth(package.iter().count());
    let Some(root) = root.filter(|_| folder.ends_with(&package)) else {
        return Ok(());
    };
    let (mut others, mut copier) = (files::names_in(root), Copier::new(lang));
    let mut wanted = Vec::from_iter(others.extract_if(.., |name| name == first));
    while let Some(name) = wanted.pop() {
        copier.copy(&root.join(&name), &to.join(&name))?;
        for file in files::walk(&to.join(&name)).flatten() {
            let code = fs::read_to_string(file.path()).unwrap_or_default();
            let is_named = |other: &mut PathBuf| code.contains(&format!(" {}.", other.display()));
            wanted.extend(others.extract_if(.., is_named));
        }
    }
    Ok(())
}

/// The class that must name the file, and the full name of the one that holds `main`.
fn classes_in(code: &str) -> (String, String) {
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
    fn main_is_found_past_comments_and_inner_classes() {
        let code = "package odev.bir;\n// this class plays\npublic final class Oyun{\n\
            static class Pile {\n}\npublic static void main(String[] a) {}\n}\nclass Other {}";
        assert_eq!(classes_in(code), ("Oyun".into(), "odev.bir.Oyun".into()));
    }
}
