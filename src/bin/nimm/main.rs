//! The tool `nimm`: it lists the course, guides a learner and checks students' programs.

#[path = "../shared/atomic_write.rs"]
mod atomic_write;
mod check;
mod class;
mod course;
mod files;
mod interrupt;
mod judge;
mod learn;
mod overview;
mod report;
mod student;
mod text;
mod transcript;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use nimm::console::{LangOption, read_flags};

/// The exit code for a command that could not do its job, as against a program that failed.
const COULD_NOT_RUN: u8 = 2;

/// A Rust course, from a 20-stone game to the proofs about Hex. Alone, lists the stages.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    lang: LangOption,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Learn(learn::Command),
    /// Play a stage's games against a program, and name its mistakes
    Check(check::command::Check),
    /// Record your own solution as the snapshots to check against
    Record(check::record::Record),
    #[command(flatten)]
    Class(class::Command),
}

fn main() -> ExitCode {
    run(read_flags(include_str!("help.tr.txt"))).unwrap_or_else(|error| {
        if interrupt::check().is_err() {
            return ExitCode::from(interrupt::EXIT_CODE);
        }
        let _ = writeln!(io::stderr(), "{}", text::plain(&format!("{error:#}")));
        ExitCode::from(COULD_NOT_RUN)
    })
}

fn run(Cli { command, lang }: Cli) -> Result<ExitCode> {
    interrupt::listen()?;
    match command {
        Some(Command::Check(check)) => check.run(lang),
        Some(Command::Record(record)) => record.run(lang.choose()),
        Some(Command::Learn(command)) => command.run(lang),
        Some(Command::Class(command)) => command.run(lang),
        None => report::print(&overview::render(lang.choose())).map(|()| ExitCode::SUCCESS),
    }
}
