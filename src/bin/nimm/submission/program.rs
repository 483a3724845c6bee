//! A program that has been built, and one game with it.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use nimm::Lang;

use super::build::Compiled;
use super::cargo::Plan;
use super::config::{Limits, RunConfig};
use super::gtp::Engine;
use super::process::Process;
use super::scratch::Scratch;
use super::{command, locate};
use crate::text;
use crate::transcript::{Ending, Transcript};

/// How much is kept of the output of a program that had to be stopped.
const FLOOD_SAMPLE: usize = 2000;

/// A student's program, built and ready to play any number of games.
pub struct Program {
    command: Vec<OsString>,
    scratch: Scratch,
    limits: Limits,
    pub warnings: Vec<String>,
}

impl Program {
    /// Builds a source file or a Cargo project, or takes an executable as it is. The inner error
    /// is the compiler's message. The outer one is not the student's fault.
    pub fn build(
        path: &Path,
        plan: &Plan,
        config: &RunConfig,
        lang: Lang,
    ) -> Result<Result<Program, String>> {
        let scratch = Scratch::new(config, lang)?;
        Ok(locate::command_for(path, plan, &scratch)?.map(|built| Program::new(built, scratch)))
    }

    pub fn from_command(words: &[OsString], config: &RunConfig, lang: Lang) -> Result<Program> {
        let scratch = Scratch::new(config, lang)?;
        let command = command::relocate(words, &scratch)?;
        Ok(Program::new(command.into(), scratch))
    }

    fn new(Compiled { command, warnings }: Compiled, scratch: Scratch) -> Program {
        Program {
            command,
            warnings,
            limits: scratch.config.limits,
            scratch,
        }
    }

    /// Whether the command itself fixes the program's random choices.
    pub fn is_seeded(&self) -> bool {
        let is_seed = |word: &OsString| word.to_string_lossy().starts_with("--seed");
        self.command.iter().any(is_seed)
    }

    /// All that the program prints when nothing is typed, and how it ends.
    pub fn run_to_end(&self, arguments: &[&str]) -> Result<(String, Ending)> {
        let (printed, ending) = self.start(arguments)?.finish()?;
        Ok((self.scratch.without_own_path(&printed), ending))
    }

    pub fn start_engine(&self) -> Result<Engine<'_>> {
        Ok(Engine {
            process: self.start(&[])?,
            scratch: &self.scratch,
        })
    }

    fn start(&self, arguments: &[&str]) -> Result<Process> {
        let mut command = self.command.clone();
        command.extend(arguments.iter().map(OsString::from));
        self.scratch.start(&command, self.limits)
    }

    /// Plays one game. `typist` sees the game so far, and gives the next line or gives up.
    pub fn play(
        &mut self,
        flags: &[&str],
        mut typist: impl FnMut(&Transcript) -> Option<String>,
    ) -> Result<Transcript> {
        let mut process = self.start(flags)?;
        let mut game = Transcript {
            printed: Vec::new(),
            typed: Vec::new(),
            ending: Ending::Waiting,
        };
        loop {
            let (mut printed, ending) = process.reply()?;
            if ending.hit_a_limit() {
                printed = text::shorten(&printed, FLOOD_SAMPLE);
            }
            game.printed.push(self.scratch.without_own_path(&printed));
            game.ending = ending;
            match (ending == Ending::Waiting).then(|| typist(&game)).flatten() {
                Some(line) => {
                    process.type_line(&line)?;
                    game.typed.push(line);
                }
                None => break,
            }
        }
        if game.ending == Ending::OutOfTime {
            // Other stages may be tried next, and an endless loop must not hold up each of them.
            self.limits.time = self.scratch.config.limits.time / 4;
        }
        Ok(game)
    }
}
