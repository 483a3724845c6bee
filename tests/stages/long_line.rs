//! A stage stops at a line that never ends, and does not keep it in memory.

use predicates::str::starts_with;

use crate::common::{run, run_on_an_endless_line};

#[test]
fn an_endless_line_is_refused_without_being_read_to_its_end() {
    for (stage, message) in [
        ("stage4", "Satır çok uzun."),
        ("stage4-en", "The line is too long."),
    ] {
        run_on_an_endless_line(stage)
            .code(1)
            .stderr(starts_with(message));
    }
}

#[test]
fn the_limit_is_for_each_line_and_not_for_the_game() {
    let spaces = " ".repeat(900_000);
    run("stage1-en", format!("{spaces}10\n{spaces}10\n")).success();
}
