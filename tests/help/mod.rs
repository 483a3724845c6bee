//! `--help` and the errors in flags speak Turkish too.

use std::collections::BTreeSet;
use std::fs;

use predicates::str::{contains, starts_with};

use crate::common::{crate_file, program, unwrapped};

/// One command's help, in both languages.
struct Page {
    command: String,
    english: String,
    turkish: String,
}

/// The name and the main file of every program that takes flags.
fn programs() -> Vec<(String, String)> {
    let manifest: toml::Table = crate_file("Cargo.toml").parse().unwrap();
    let mut programs = Vec::new();
    for bin in manifest["bin"].as_array().unwrap() {
        let [name, path] = ["name", "path"].map(|key| bin[key].as_str().unwrap().to_string());
        if !name.starts_with("stage") {
            programs.push((name, path));
        }
    }
    assert!(programs.contains(&("hex".into(), "src/bin/hex/main.rs".into())));
    programs
}

/// What a command line shows with `NIMM_LANG` set to `lang`, and its exit code.
fn run(line: &str, lang: &str) -> (String, i32) {
    let words: Vec<&str> = line.split(' ').collect();
    let mut command = program(words[0]);
    let output = command.args(&words[1..]).env("NIMM_LANG", lang).output();
    let output = output.unwrap();
    let shown = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (shown.replace(".exe", ""), output.status.code().unwrap())
}

/// The help of a command, and of all its subcommands.
fn pages(command: &str) -> Vec<Page> {
    let [english, turkish] = ["en", "tr"].map(|lang| {
        let (shown, code) = run(&format!("{command} --help"), lang);
        assert_eq!(code, 0, "{command}: {shown}");
        shown
    });
    let listed = english.lines().skip_while(|line| *line != "Commands:");
    let names = listed
        .skip(1)
        .map_while(|line| line.split_whitespace().next());
    let names = names.filter(|name| *name != "help");
    let mut all: Vec<Page> = names
        .flat_map(|name| pages(&format!("{command} {name}")))
        .collect();
    all.push(Page {
        command: command.into(),
        english,
        turkish,
    });
    all
}

fn every_page() -> impl Iterator<Item = Page> {
    programs().into_iter().flat_map(|(name, _)| pages(&name))
}

/// What a line of English help says, without the flag, subcommand or value that it is about.
fn prose(line: &str) -> &str {
    let last_column = line.rsplit("  ").next().unwrap().trim();
    let text = match last_column.strip_prefix("- ") {
        Some(value) => value.split_once(": ").map_or("", |(_, meaning)| meaning),
        None if last_column.starts_with(['-', '<', '[']) => "",
        None => last_column,
    };
    text.split(" [").next().unwrap()
}

#[test]
fn every_command_flag_and_value_has_a_turkish_text() {
    for page in every_page() {
        let (command, turkish) = (&page.command, unwrapped(&page.turkish));
        let mut english: Vec<&str> = page.english.lines().map(prose).collect();
        english.extend(["Usage:", "[default", "[possible"]);
        // The words that stand for values, such as FILE. N and MB suit both languages.
        let bracketed = page.english.split(['<', '[']).skip(1);
        let names = bracketed.filter_map(|rest| rest.split_inclusive(['>', ']']).next());
        english.extend(names.filter(|name| name.len() > 3 && name.starts_with(char::is_uppercase)));
        for text in english {
            let suits_both = ["", "Türkçe"].contains(&text);
            assert!(
                suits_both || !turkish.contains(text),
                "{command}: no Turkish for {text:?}"
            );
        }
        // A flag without a doc comment has no English to give it away.
        for line in page.turkish.lines() {
            assert!(!line.ends_with(' '), "{command}: no text for {line:?}");
        }
    }
}

/// The `name = text` lines of a program: from the file beside it, else from its own constant.
fn entries(main_file: &str) -> Vec<(String, String)> {
    let beside = std::path::Path::new(main_file).with_file_name("help.tr.txt");
    let table = fs::read_to_string(beside).unwrap_or_else(|_| {
        let source = fs::read_to_string(main_file).unwrap();
        let constant = source.split("const TURKISH_HELP").nth(1);
        let text = constant.and_then(|rest| rest.split('"').nth(1));
        text.unwrap_or_default().into()
    });
    let pairs = table.lines().filter_map(|line| line.split_once(" = "));
    pairs
        .map(|(name, text)| (name.into(), text.into()))
        .collect()
}

fn assert_all_shown(main_file: &str, pages: &[Page]) {
    let mut seen = BTreeSet::new();
    for (name, text) in entries(main_file) {
        let shows_it = |page: &Page| {
            let english = page.english.to_lowercase();
            let is_there =
                |word: &str| english.contains(&word.trim_matches(['<', '>']).to_lowercase());
            name.split(' ').all(is_there) && unwrapped(&page.turkish).contains(&text)
        };
        assert!(
            pages.iter().any(shows_it),
            "{main_file}: {name} belongs to nothing"
        );
        assert!(
            seen.insert(name.clone()),
            "{main_file}: {name} has two texts"
        );
    }
}

#[test]
fn every_turkish_text_belongs_to_something() {
    let mut all = Vec::new();
    for (name, main_file) in programs() {
        let pages = pages(&name);
        assert_all_shown(&main_file, &pages);
        all.extend(pages);
    }
    let shared = "src/console/flags/mod.rs";
    assert_all_shown(shared, &all);
    // A table that has moved must not pass as an empty one.
    for main_file in [shared, "src/bin/nimm/main.rs", "src/bin/hex/main.rs"] {
        assert!(!entries(main_file).is_empty(), "{main_file} has no texts");
    }
}

#[test]
fn turkish_help_fits_in_80_columns() {
    for page in every_page() {
        for line in page.turkish.lines() {
            assert!(line.chars().count() <= 80, "{}: {line}", page.command);
        }
    }
}

fn assert_help_snapshot(name: &str, shown: &str) {
    insta::with_settings!({
        snapshot_path => "../snapshots/help",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, shown);
    });
}

#[test]
fn turkish_help_reads_as_it_should() {
    for command in ["nimm", "nimm watch", "hex", "ext-house-rules"] {
        let (shown, _) = run(&format!("{command} --help"), "tr");
        assert_help_snapshot(&format!("{}.tr", command.replace(' ', "-")), &shown);
    }
}

const MISTAKES: [&str; 27] = [
    "nimm wach",
    "nimm watch --stag 2",
    "nimm --stage 2 watch",
    "nimm -- watch",
    "nimm new",
    "nimm new a b",
    "nimm new -x",
    "nimm record",
    "nimm watch --stage",
    "nimm watch --stage 9",
    "nimm watch --match exakt",
    "nimm watch --portable=yes",
    "nimm watch --timeout 0",
    "nimm watch --wrap '",
    "nimm watch --answer \t",
    "nimm check --points 0",
    "nimm record --game slow",
    "nimm grade --jobs 0",
    "hex --size 20",
    "hex --seconds 0",
    "hex --seed x",
    "hex --swap --swap",
    "hex --size 5 --load a.sgf",
    "hex --size 5 solve --size 3",
    "hex-proofs --lang tr",
    "subtraction --first 3",
    "ext-house-rules --stones 0",
];

#[test]
fn a_mistake_is_explained_in_turkish_with_the_same_exit_code() {
    let mut screen = String::new();
    for line in MISTAKES {
        let (shown, code) = run(line, "tr");
        assert_eq!((code, run(line, "en").1), (2, 2), "{line}");
        screen += &format!("$ {}\n{shown}\n", line.escape_debug());
    }
    assert_help_snapshot("mistakes.tr", &screen);
}

#[test]
fn the_flag_wins_over_the_variable_wherever_it_stands() {
    for (line, variable, expected) in [
        ("nimm --help --lang tr", "en", "Kullanım:"),
        ("nimm --lang=TR watch -h", "en", "Kullanım:"),
        ("nimm --lang tr help watch", "en", "Kullanım: nimm watch"),
        ("nimm --oops --lang tr", "en", "hata:"),
        ("nimm --help --lang en", "tr", "Usage:"),
        ("hex --size 0 --lang en", "tr", "give a whole number"),
        ("nimm --lang de", "tr", "hata:"),
        ("nimm check --oops -- game --lang tr", "en", "error:"),
    ] {
        let (shown, _) = run(line, variable);
        assert!(shown.contains(expected), "{line}: {shown}");
    }
}

#[test]
fn the_systems_language_counts_and_each_text_keeps_its_stream() {
    let turkish = |name| {
        let mut command = program(name);
        command.env("NIMM_LANG", "tr");
        command
    };
    turkish("hex").arg("-h").assert().success().stderr("");
    turkish("hex")
        .arg("-V")
        .assert()
        .success()
        .stdout(starts_with("hex "));
    turkish("hex").arg("-x").assert().code(2).stdout("");
    turkish("hex-proofs")
        .assert()
        .code(2)
        .stderr(contains("Komutlar:"));
    if cfg!(target_os = "linux") {
        let mut command = program("hex");
        let help = command.env("LC_ALL", "tr_TR.UTF-8").arg("-h").assert();
        help.stdout(contains("Kullanım:"));
    }
}
