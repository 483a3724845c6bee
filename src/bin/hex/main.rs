//! Hex in the terminal: a game for people or the computer, a solver, and a GTP engine.

mod command;
mod computer;
mod files;
mod gtp;
mod options;
mod play;
mod solve;
mod words;

use std::process::ExitCode;

use nimm::console::Console;

use options::{Options, Tool};

fn main() -> ExitCode {
    let options = Options::from_command_line();
    Console::run(options.lang.choose(), |console| match &options.tool {
        None => play::run(console, &options.game),
        Some(Tool::Solve(question)) => solve::run(console, question),
        Some(Tool::Gtp(engine)) => gtp::run(console, engine),
    })
}
