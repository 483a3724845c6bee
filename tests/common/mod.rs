//! What several modules of tests share.

pub mod desk;
mod guard;
pub mod hex;
pub mod learner;
mod transcript;

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use nimm::Lang;
use walkdir::WalkDir;

pub use guard::{has, has_book, installed_name};
pub use transcript::transcript;

/// An edited stage that never ends must fail its test, not hang it. Off Linux, a check waits
/// for a silence at every turn, so a class takes far longer.
const TIME_LIMIT: Duration = Duration::from_secs(if cfg!(target_os = "linux") { 120 } else { 900 });

pub fn crate_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A file of this crate.
pub fn crate_file(path: &str) -> String {
    fs::read_to_string(crate_root().join(path)).unwrap()
}

/// The source of one of the four stages.
pub fn stage(number: u32, lang: Lang) -> String {
    crate_file(&format!("stages/{}stage{number}.rs", lang.pick("", "en/")))
}

/// The code with `old` replaced. An edit that changes nothing fails the test.
#[track_caller]
pub fn edited(code: &str, old: &str, new: &str) -> String {
    assert!(code.contains(old), "there is no `{old}` in:\n{code}");
    code.replace(old, new)
}

/// The text on one line, with single spaces.
pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Writes a file, and makes the folders above it.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

/// Writes a shell script that can stand in for a program.
#[cfg(target_os = "linux")]
pub fn write_script(path: &Path, commands: &str) {
    use std::os::unix::fs::PermissionsExt;

    write_file(path, format!("#!/bin/sh\n{commands}\n"));
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

/// The Markdown files under a folder, relative to it, without what a build put there.
pub fn markdown_files(folder: &str) -> Vec<PathBuf> {
    let is_built = |path: &Path| {
        let built = ["book/book", "target", "node_modules"];
        built.iter().any(|name| path.ends_with(name))
    };
    WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| !is_built(entry.path()))
        .map(|entry| entry.unwrap().relative_path().to_path_buf())
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .collect()
}

/// One of our programs, with no language or colour setting inherited from the person testing.
/// A test can talk to this kind of command while it runs.
pub fn std_program(name: &str) -> std::process::Command {
    let mut command = std::process::Command::new(assert_cmd::cargo::cargo_bin(name));
    for variable in ["NIMM_LANG", "LANGUAGE", "LC_MESSAGES", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command.env("LC_ALL", "C.UTF-8");
    // Otherwise the watch's page would depend on whether the book has been built here.
    command.env("NIMM_BOOK", "https://example.org/nimm");
    command
}

/// The same as [`std_program`], to be run to its end within a time limit.
pub fn program(name: &str) -> Command {
    let mut command = Command::from_std(std_program(name));
    command.timeout(TIME_LIMIT);
    command
}

/// Runs a command line, whose words have spaces between them, with this input.
pub fn run(line: &str, input: impl Into<Vec<u8>>) -> Assert {
    let words: Vec<&str> = line.split(' ').collect();
    let mut command = program(words[0]);
    command.args(&words[1..]).write_stdin(input).assert()
}

/// A command line that the test can talk to while it runs.
pub fn live(line: &str) -> std::process::Command {
    let words: Vec<&str> = line.split(' ').collect();
    let mut command = std_program(words[0]);
    command.args(&words[1..]);
    command
}

/// Runs a command line on an input line of 20 MB, and asserts that it stops before that line's end.
pub fn run_on_an_endless_line(line: &str) -> Assert {
    let mut child = live(line)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    let sent = io::copy(&mut io::repeat(b'1').take(20 << 20), &mut keyboard);
    assert!(sent.is_err(), "{line} read it all");
    Assert::new(child.wait_with_output().unwrap())
}

pub fn stdout(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

#[cfg(unix)]
pub fn press_ctrl_c(child: &std::process::Child) {
    use rustix::process::{Pid, Signal, kill_process};

    kill_process(Pid::from_child(child), Signal::INT).unwrap();
}

/// Holds text to `tests/snapshots/<path>.snap`.
///
/// The header always has five lines, so the book includes a snapshot from line 6.
pub fn assert_snapshot(path: &str, description: &str, expression: &str, text: &str) {
    let (folder, name) = path.split_once('/').unwrap();
    insta::with_settings!({
        snapshot_path => format!("../snapshots/{folder}"),
        prepend_module_to_snapshot => false,
        description => description,
    }, {
        insta::assert_snapshot!(name, text, expression);
    });
}

/// Holds a game to `tests/snapshots/<folder>/<game>.<lang>.snap`.
///
/// `nimm check` reads the typed lines and the command from the snapshot's header.
pub fn assert_game(folder: &str, game: &str, lang: Lang, command: &[&str], typed: &[&str]) {
    let keys: String = typed.iter().map(|line| format!("{line}⏎")).collect();
    assert_snapshot(
        &format!("{folder}/{game}.{}", lang.code()),
        &format!("typed: {keys}"),
        &command.join(" "),
        &transcript(command, typed),
    );
}

/// Holds a game to its snapshot in each language, for a program that takes `--lang`.
pub fn assert_game_in_both_languages(game: &str, command: &[&str], typed: &[&str]) {
    for lang in Lang::BOTH {
        let with_lang = [command, &["--lang", lang.code()]].concat();
        let typed: Vec<&str> = typed.iter().map(|line| typed_in(lang, line)).collect();
        assert_game(command[0], game, lang, &with_lang, &typed);
    }
}

/// The Turkish book prints the Turkish snapshots, so their players type the Turkish commands.
fn typed_in(lang: Lang, line: &str) -> &str {
    let turkish = match line {
        "help" => "yardım",
        "hint" => "ipucu",
        "quit" => "çık",
        "resign" => "pes",
        "swap" => "takas",
        "undo" => "geri",
        other => other,
    };
    lang.pick(turkish, line)
}
