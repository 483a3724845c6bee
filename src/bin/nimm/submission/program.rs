//! A program that has been built, and one game with it.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use anyhow::Result;
use nimm::Lang;

use super::build::{self, Compiled};
use super::cargo::{self, Plan};
use super::config::RunConfig;
use super::gtp::Engine;
use super::known_good::require_a_working_machine;
use super::language::Language;
use super::process::Process;
use super::scratch::Scratch;
use super::{command, diagnostics, locate};
use crate::transcript::{Ending, Transcript};
use crate::{files, text};

/// How much is kept of the output of a program that had to be stopped.
const FLOOD_SAMPLE: usize = 2000;
/// On pipes, a game is spent in waiting for silences, and needs little of a core.
const MOST_GAMES_AT_ONCE: usize = 8;

/// Sees the game so far, and gives the next line or gives up.
pub type Typist<'a> = &'a mut dyn FnMut(&Transcript) -> Option<String>;

/// What the check plays against. In the tests, that may be stored games.
pub trait Playable: Sync {
    fn play(&self, flags: &[&str], typist: Typist) -> Result<Transcript>;

    fn games_at_once(&self) -> usize {
        1
    }

    /// Whether the command itself fixes the program's random choices.
    fn is_seeded(&self) -> bool {
        false
    }

    /// Whether its random choices may change only from one second to the next.
    fn may_read_the_clock(&self) -> bool {
        false
    }

    /// The Rust compiler's.
    fn warnings(&self) -> &[String] {
        &[]
    }
}

/// A student's program, built and ready to play any number of games.
pub struct Program {
    command: Vec<OsString>,
    /// Its project or its source file, where that is known.
    source: Option<PathBuf>,
    scratch: Scratch,
    /// How many files its folder had before it first ran.
    files: usize,
    has_run_out_of_time: AtomicBool,
    is_known_to_start: AtomicBool,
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
        let source = locate::program_at(path, &scratch)?;
        let built = match Language::of(&source) {
            _ if source.is_dir() => cargo::project(&source, plan, &scratch)?,
            Some(language) => {
                build::source_file(&source, language, plan.home.as_deref(), &scratch)?
            }
            None => return Ok(Ok(Program::new(vec![source.into()].into(), None, scratch))),
        };
        // An error that rustc finds in the code needs no second opinion, and a learner is waiting.
        if built
            .as_ref()
            .is_err_and(|complaint| !diagnostics::blames_the_code(complaint))
        {
            require_a_working_machine(&source, &scratch)?;
        }
        Ok(built.map(|built| Program::new(built, Some(source), scratch)))
    }

    pub fn from_command(words: &[OsString], config: &RunConfig, lang: Lang) -> Result<Program> {
        let scratch = Scratch::new(config, lang)?;
        let command = command::relocate(words, &scratch)?;
        let source = words
            .iter()
            .map(PathBuf::from)
            .find(|word| Language::of(word).is_some());
        Ok(Program::new(command.into(), source, scratch))
    }

    fn new(
        Compiled { command, warnings }: Compiled,
        source: Option<PathBuf>,
        scratch: Scratch,
    ) -> Program {
        Program {
            command,
            source,
            files: files::walk(&scratch.work()).count(),
            scratch,
            has_run_out_of_time: AtomicBool::new(false),
            is_known_to_start: AtomicBool::new(false),
            warnings,
        }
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
        let mut limits = self.scratch.config.limits;
        // More games will be played, and an endless loop must not hold up each of them.
        if self.has_run_out_of_time.load(Ordering::Relaxed) {
            limits.time /= 4;
        }
        self.scratch.start(&command, limits)
    }
}

impl Playable for Program {
    fn play(&self, flags: &[&str], typist: Typist) -> Result<Transcript> {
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
        self.has_run_out_of_time
            .fetch_or(game.ending == Ending::OutOfTime, Ordering::Relaxed);
        if let Some(source) = &self.source
            && !self.is_known_to_start.swap(true, Ordering::Relaxed)
            && game.typed.is_empty()
            && game.ending != Ending::Waiting
        {
            require_a_working_machine(source, &self.scratch)?;
        }
        Ok(game)
    }

    fn games_at_once(&self) -> usize {
        let config = &self.scratch.config;
        // Two runs of a program that keeps its scores in a file would trip over each other.
        if config.shares_the_machine || files::walk(&self.scratch.work()).count() != self.files {
            1
        } else if config.portable || !cfg!(target_os = "linux") {
            MOST_GAMES_AT_ONCE
        } else {
            thread::available_parallelism()
                .map_or(1, NonZero::get)
                .min(MOST_GAMES_AT_ONCE)
        }
    }

    fn is_seeded(&self) -> bool {
        let is_seed = |word: &OsString| word.to_string_lossy().starts_with("--seed");
        self.command.iter().any(is_seed)
    }

    fn may_read_the_clock(&self) -> bool {
        let names_it = |code: String| {
            ["time(", "now(", "millis", "date(", "clock("]
                .iter()
                .any(|call| code.to_lowercase().contains(call))
        };
        let copies = files::walk(&self.scratch.work())
            .flatten()
            .filter(|file| Language::of(file.path()).is_some());
        self.source.is_none()
            || copies
                .flat_map(|file| fs::read_to_string(file.path()))
                .any(names_it)
    }

    fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
