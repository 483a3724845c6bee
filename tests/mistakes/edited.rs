//! Mistakes that compile. Each is an edit to a real stage, made in both languages.

use std::fs;
use std::ops::Range;

use nimm::Lang;
use similar::{ChangeTag, TextDiff};

use super::{assert_shown, compile, scratch_folder};
use crate::common;

const PASS_THE_TURN: &str = "player = if player == 1 { 2 } else { 1 };";

struct Mistake<'a> {
    name: &'a str,
    stage: u32,
    /// Each replaces some text, in the language whose stage has it.
    edits: &'a [(&'a str, &'a str)],
    typed: &'a str,
    /// The turns of the game that the book shows, counted from 0.
    turns: Range<usize>,
}

impl Mistake<'_> {
    /// Holds the edit to `<name>.diff.<lang>.snap`, and the game to `<name>.<lang>.snap`.
    fn assert_current(&self) {
        for lang in Lang::BOTH {
            let right = common::stage(self.stage, lang);
            let mut wrong = right.clone();
            for (old, new) in self.edits {
                wrong = wrong.replace(old, new);
            }
            let diff: String = TextDiff::from_lines(&right, &wrong)
                .iter_all_changes()
                .filter(|line| line.tag() != ChangeTag::Equal)
                .map(|line| format!("{}{line}", line.tag()))
                .collect();
            let (name, code) = (self.name, lang.code());
            assert_shown(&format!("{name}.diff.{code}"), &diff);
            assert_shown(&format!("{name}.{code}"), &self.play(&wrong, code));
        }
    }

    fn play(&self, source: &str, code: &str) -> String {
        let input = include_str!("../../stages/input.rs");
        let main = &source[source.find("fn main").unwrap()..];
        let program = format!("{}_{code}", self.name);
        let (folder, file) = (scratch_folder(), format!("{program}.rs"));
        fs::write(
            folder.join(&file),
            format!("mod input {{\n{input}}}\n{main}"),
        )
        .unwrap();
        let compiled = compile(&folder, &file);
        assert!(compiled.status.success(), "{compiled:?}");

        let typed: Vec<&str> = self.typed.split(' ').collect();
        let game = common::transcript(&[folder.join(program).to_str().unwrap()], &typed);
        let turns: Vec<&str> = game.split("\n\n").collect();
        turns[self.turns.clone()].join("\n\n")
    }
}

#[test]
fn a_second_let_never_passes_the_turn() {
    Mistake {
        name: "second_let",
        stage: 2,
        edits: &[(PASS_THE_TURN, &format!("let {PASS_THE_TURN}"))],
        typed: "1 1 18",
        turns: 0..3,
    }
    .assert_current();
}

#[test]
fn an_if_asks_again_only_once() {
    Mistake {
        name: "asks_once",
        stage: 3,
        edits: &[("while taken", "if taken")],
        typed: "5 17 2 1",
        turns: 0..2,
    }
    .assert_current();
}

#[test]
fn waiting_for_exactly_zero_never_ends() {
    Mistake {
        name: "exactly_zero",
        stage: 4,
        edits: &[("stones > 0", "stones != 0")],
        typed: "2 2 2 2 2 2 2 2 2 1 2 2 1",
        turns: 10..13,
    }
    .assert_current();
}
