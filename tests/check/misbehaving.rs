//! Programs that spin, flood, fork, or write where they should not.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use predicates::prelude::*;
use predicates::str::contains;

use super::{RIGHT, check, folder_with, nimm, summary};
use crate::common::{self, has};

/// Checks the right program with these lines put before it.
fn with_preamble(preamble: &str, flags: &[&str]) -> String {
    let folder = folder_with(&[("n.py", &format!("{preamble}\n{RIGHT}"))]);
    summary(&check(
        folder.path(),
        &[&["--stage", "4", "n.py"], flags].concat(),
    ))
}

/// Waits, for up to a minute, until something is true.
fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        condition() || {
            thread::sleep(Duration::from_millis(10));
            false
        }
    })
}

fn all_have_ended(ids_file: &Path) -> bool {
    let ids = fs::read_to_string(ids_file).unwrap();
    let is_running = |id: &str| {
        fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
    };
    !ids.is_empty() && eventually(|| !ids.split_whitespace().any(is_running))
}

/// Python that starts two children, one of which leaves the group, and notes their ids.
fn forking(ids_file: &Path) -> String {
    format!(
        "import subprocess\n\
         ids = [subprocess.Popen(['sleep', '100'], start_new_session=s).pid for s in (False, True)]\n\
         with open({ids_file:?}, 'a') as f: print(*ids, file=f)\n"
    )
}

#[test]
fn each_limit_stops_a_program_and_a_flag_raises_it() {
    if !has("python3") {
        return;
    }
    let hoards = "import time\nhoard = b'x' * (60 << 20)\ntime.sleep(0.05)";
    assert_eq!(
        with_preamble(hoards, &["--max-memory", "40"]),
        "fail none too-much-memory"
    );
    assert_eq!(with_preamble(hoards, &[]), "pass exact");
    let chatters = "print(' ' * 3000)";
    assert_eq!(
        with_preamble(chatters, &["--max-output", "2"]),
        "fail none floods"
    );
    assert_eq!(with_preamble(chatters, &[]), "pass text");
    // It sleeps after its first prompt, because start-up is allowed five times as long.
    let dozes = "import time\nask = input\ndef input(text): ask(text); time.sleep(100)";
    assert_eq!(
        with_preamble(dozes, &["--timeout", "0.1"]),
        "fail none spins"
    );
}

#[test]
fn a_pause_after_a_question_mark_is_not_taken_for_a_prompt() {
    if has("python3") {
        let teases = "import time\nprint('Ready? ', end='', flush=True)\ntime.sleep(0.15)\nprint()";
        assert_eq!(with_preamble(teases, &["--match", "rules"]), "pass rules");
    }
}

#[test]
fn a_program_that_spins_is_started_only_once() {
    if has("python3") {
        let notes = folder_with(&[]);
        let starts = notes.path().join("starts");
        let spins = format!("with open({starts:?}, 'a') as f: f.write('x')\nwhile True: pass");
        assert_eq!(
            with_preamble(&spins, &["--timeout", "0.2"]),
            "fail none spins"
        );
        assert_eq!(fs::read_to_string(starts).unwrap(), "x");
    }
}

#[test]
fn children_end_with_the_program() {
    if has("python3") {
        let notes = folder_with(&[]);
        let ids = notes.path().join("ids");
        assert_eq!(with_preamble(&forking(&ids), &[]), "pass exact");
        assert!(all_have_ended(&ids));
    }
}

#[test]
fn children_end_on_ctrl_c() {
    if !has("python3") {
        return;
    }
    let notes = folder_with(&[]);
    let ids = notes.path().join("ids");
    let folder = folder_with(&[("n.py", &(forking(&ids) + "while True: pass"))]);
    let mut tool = common::std_program("nimm");
    tool.args(["check", "--timeout", "100", "n.py"])
        .current_dir(folder.path());
    let mut tool = tool.stdout(Stdio::null()).spawn().unwrap();
    assert!(eventually(
        || fs::read_to_string(&ids).is_ok_and(|ids| ids.ends_with('\n'))
    ));

    common::press_ctrl_c(&tool);
    assert_eq!(tool.wait().unwrap().code(), Some(130));
    assert!(all_have_ended(&ids));
}

#[test]
fn the_submission_is_never_changed_and_secrets_are_withheld() {
    if !has("python3") {
        return;
    }
    let meddles = "import os\nassert 'SECRET' not in os.environ\n\
        open('scores.txt', 'w')\nopen(os.path.join(os.path.dirname(__file__), 'x'), 'w')\n";
    let folder = folder_with(&[("n.py", &format!("{meddles}{RIGHT}"))]);
    for submission in [&["n.py"][..], &["--", "python3", "n.py"]] {
        let mut command = common::program("nimm");
        command.current_dir(folder.path()).env("SECRET", "1");
        command
            .args(["check", "--stage", "4"])
            .args(submission)
            .assert()
            .success();
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn escape_codes_reach_no_report() {
    if has("python3") {
        let hostile = r#"print('\x1b[2J\x1b]0;title\x07\x00\x9b<b>&\uffff')
open('/dev/tty', 'w').write('\x1b[2J')
raise Exception('\x1b[31m')"#;
        let folder = folder_with(&[("n.py", hostile)]);
        let is_clean = |report: &str| {
            !report.contains(|c: char| c.is_control() && c != '\n' || c == '\u{ffff}')
        };
        for format in ["text", "json", "junit"] {
            let run = nimm(folder.path(), &["check", "--format", format, "n.py"]);
            run.code(1)
                .stdout(predicate::function(is_clean))
                .stdout(contains("\\u001b").not());
        }
        let xml = nimm(folder.path(), &["check", "--format", "junit", "n.py"]);
        xml.stdout(contains("&lt;b&gt;&amp;"));
    }
}

#[test]
fn a_wrapper_runs_the_program_and_a_broken_one_blames_nobody() {
    if has("python3") {
        let needs_it = "import os\nassert os.getcwd().startswith(os.environ['WRAPPED'])";
        assert_eq!(
            with_preamble(needs_it, &["--wrap", "env WRAPPED={dir}"]),
            "pass exact"
        );
    }
    let folder = folder_with(&[("n.py", RIGHT)]);
    let run = nimm(folder.path(), &["check", "--wrap", "false", "n.py"]);
    run.code(2).stderr(contains("--wrap"));
}
