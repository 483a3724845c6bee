//! Plays a game against one of our programs, and holds it to a snapshot.

use std::time::Duration;

use assert_cmd::Command;
use nimm::Lang;

/// One of our programs, with no language or colour setting inherited from the person testing.
pub fn program(name: &str) -> Command {
    let mut command = Command::new(assert_cmd::cargo::cargo_bin(name));
    for variable in ["NIMM_LANG", "LANGUAGE", "LC_MESSAGES", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command.env("LC_ALL", "C.UTF-8");
    // An edited stage that never ends must fail its test, not hang it.
    command.timeout(Duration::from_secs(120));
    command
}

/// What a terminal shows when `command` runs and these lines are typed.
///
/// A pipe does not echo. To learn where each line belongs, the program is run again with the
/// input cut off just before that line: its output then stops at the prompt in question.
pub fn transcript(command: &[&str], typed: &[&str]) -> String {
    let run = |lines: &[&str]| {
        let input: String = lines.iter().map(|line| format!("{line}\n")).collect();
        let mut program = program(command[0]);
        program.args(&command[1..]).write_stdin(input).assert()
    };
    let finished = run(typed);
    let printed = &finished.get_output().stdout;

    let mut screen = Vec::new();
    let mut shown = 0;
    for (count, line) in typed.iter().enumerate() {
        let cut_off = run(&typed[..count]);
        let agreeing = printed.iter().zip(&cut_off.get_output().stdout);
        let prompt_end = agreeing.take_while(|(a, b)| a == b).count().max(shown);
        screen.extend(&printed[shown..prompt_end]);
        screen.extend(format!("{line}\n").bytes());
        shown = prompt_end;
    }
    screen.extend(&printed[shown..]);
    screen.extend(&finished.get_output().stderr);
    if !finished.get_output().status.success() {
        let code = finished.get_output().status.code().unwrap_or(-1);
        screen.extend(format!("[exit code {code}]\n").bytes());
    }
    String::from_utf8_lossy(&screen).into_owned()
}

/// Holds a game to `tests/snapshots/<folder>/<game>.<lang>.snap`.
///
/// The header always has five lines, so the book includes a snapshot from line 6. `nimm check`
/// reads the typed lines and the command from it.
pub fn assert_game(folder: &str, game: &str, lang: Lang, command: &[&str], typed: &[&str]) {
    let keys: String = typed.iter().map(|line| format!("{line}⏎")).collect();
    let shown = transcript(command, typed);
    insta::with_settings!({
        snapshot_path => format!("../snapshots/{folder}"),
        prepend_module_to_snapshot => false,
        description => format!("typed: {keys}"),
    }, {
        insta::assert_snapshot!(format!("{game}.{}", lang.code()), shown, &command.join(" "));
    });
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

/// Whether a tool is installed. The tests need only Rust, so one that needs more is skipped.
pub fn has(tool: &str) -> bool {
    let found = std::process::Command::new(tool).arg("--version").output();
    let works = found.is_ok_and(|output| output.status.success());
    if !works {
        eprintln!("skipped: {tool} is not installed");
    }
    works
}
