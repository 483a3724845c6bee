//! What every game of Nimm does with input that is no move.

use std::io::{self, Read, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, is_empty};

use crate::common::{live, run, run_on_an_endless_line, stdout};

/// A whole game for each stage. Where a wrong number is asked again, the game has one.
const STAGES: [(&str, &str); 4] = [
    ("stage1", "2 17 3"),
    ("stage2", "1 17 2"),
    ("stage3", "3 2 2 2 2 2 2 2 2 2 2"),
    ("stage4", "3 2 2 2 2 2 2 2 2 2 2"),
];

const EXTENSIONS: [(&str, &str); 7] = [
    ("ext-last-stone", "3 2 2 2 2 2 2 2 2 2 1 2 1"),
    ("ext-win-rule", "3 1 3 2 2 2 2 2 2 2 2 2 2"),
    ("ext-take-three", "4 3 3 3 3 3 3 3 2"),
    ("ext-go-again", "3 2 2 2 2 2 2 2 2 2 2"),
    ("ext-random-ai --seed 1", "3 2 1 2 1 2 1 1"),
    ("ext-perfect-ai", "3 2 3 2 3 2 2 2 2 2 2 1"),
    ("ext-house-rules", "3 2 2 2 2 2 2 2 2 2 2"),
];

const NO_NUMBERS: [&[u8]; 9] = [
    b"two",
    b"",
    b"   ",
    b"1.5",
    b"1 2",
    b"1234567890123456789012345678901234567890",
    b"4294967297", // 2³² + 1, which a careless cast turns into 1
    b"\xff\xfe1",
    b"1\0",
];

/// Every program in both languages, with the answers of its game.
fn games() -> Vec<(String, Vec<&'static str>)> {
    let mut games = Vec::new();
    for (programs, suffixes) in [
        (&STAGES[..], ["", "-en"]),
        (&EXTENSIONS[..], [" --lang tr", " --lang en"]),
    ] {
        for (program, typed) in programs {
            for suffix in suffixes {
                games.push((format!("{program}{suffix}"), typed.split(' ').collect()));
            }
        }
    }
    games
}

fn printed(command: &str, input: impl Into<Vec<u8>>) -> String {
    stdout(&run(command, input).success().stderr(is_empty()))
}

fn ends_in_a_prompt(text: &str) -> bool {
    text.ends_with("? ") || text.ends_with(": ")
}

/// The output with each prompt shown some extra times.
fn with_prompts_repeated(output: &str, extra: usize) -> String {
    let mut expected = String::new();
    let mut prompt = String::new();
    for character in output.chars() {
        expected.push(character);
        prompt.push(character);
        if ends_in_a_prompt(&prompt) {
            expected += &prompt.repeat(extra);
            prompt.clear();
        } else if character == '\n' {
            prompt.clear();
        }
    }
    expected
}

#[test]
fn what_is_no_number_is_asked_again_and_changes_nothing() {
    let noise = NO_NUMBERS.join(&b'\n');
    for (command, typed) in games() {
        let noisy: Vec<u8> = typed
            .iter()
            .flat_map(|answer| [&noise[..], b"\n", answer.as_bytes(), b"\n"].concat())
            .collect();
        let clean = printed(&command, typed.join("\n"));
        let expected = with_prompts_repeated(&clean, NO_NUMBERS.len());
        assert_eq!(printed(&command, noisy), expected, "{command}");
    }
}

#[test]
fn spaces_crlf_and_a_byte_order_mark_are_fine() {
    for (command, typed) in games() {
        let untidy = format!("\u{feff}{}\r\n", typed.join(" \r\n\t "));
        let clean = printed(&command, typed.join("\n"));
        assert_eq!(printed(&command, untidy), clean, "{command}");
    }
}

#[test]
fn the_largest_numbers_overflow_nothing() {
    let extremes = "-2147483648\n-2147483648\n2147483647\n2147483647\n2147483647\n";
    for (command, typed) in games() {
        let output = printed(&command, format!("{extremes}{}", typed.join("\n")));
        assert!(output.ends_with('\n'), "{command}");
    }
    run("stage1-en", extremes).stdout(contains("There are 4294967316 stones left"));
}

#[test]
fn the_end_of_input_is_one_line_and_exit_code_1() {
    for (command, typed) in games() {
        for answers in [0, 1, typed.len() - 1] {
            run(&command, typed[..answers].join("\n"))
                .code(1)
                .stderr(contains("input ended").or(contains("Girdi")))
                .stderr(predicate::function(|text: &str| text.lines().count() == 1));
        }
    }
}

#[test]
fn a_line_that_never_ends_is_refused() {
    let extensions = EXTENSIONS.map(|(command, _)| command);
    for command in [&extensions[..], &["subtraction", "hex", "hex gtp"]].concat() {
        run_on_an_endless_line(command)
            .code(1)
            .stderr(contains("longer than 1 MB"));
    }
}

#[test]
fn a_line_may_have_exactly_one_megabyte() {
    let line = |bytes: usize| format!("{}quit\n", " ".repeat(bytes - "quit".len()));
    run("hex gtp", line(1 << 20)).success().stdout("= \n\n");
    run("hex gtp --lang tr", line((1 << 20) + 1))
        .code(1)
        .stderr(contains("1 MB sınırını aşıyor"));
}

#[test]
fn the_prompt_shows_before_the_program_waits() {
    for (command, _) in games() {
        let mut child = live(&command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut screen = child.stdout.take().unwrap();
        let (sender, prompts) = mpsc::channel();
        thread::spawn(move || {
            let mut shown = Vec::new();
            let mut byte = [0];
            while !shown.ends_with(b"? ") && screen.read_exact(&mut byte).is_ok() {
                shown.push(byte[0]);
            }
            sender.send(shown)
        });
        let shown = prompts.recv_timeout(Duration::from_secs(60));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(shown.is_ok_and(|text| text.ends_with(b"? ")), "{command}");
    }
}

#[test]
fn an_extension_ends_quietly_on_a_closed_pipe() {
    for (command, _) in EXTENSIONS {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut child = live(command)
            .stdin(Stdio::piped())
            .stdout(writer)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // The input stays open, so only the closed output can end the game.
        let mut keyboard = child.stdin.take().unwrap();
        while keyboard.write_all(b"no number\n").is_ok() {}
        Assert::new(child.wait_with_output().unwrap())
            .success()
            .stderr(is_empty());
    }
}

#[test]
fn an_extension_answers_help_and_refuses_an_unknown_flag() {
    for (command, _) in EXTENSIONS {
        run(&format!("{command} --help"), "")
            .success()
            .stdout(contains("Nimm ").and(contains("--lang")));
        run(&format!("{command} --no-such-flag"), "")
            .code(2)
            .stderr(contains("--help"));
    }
}
