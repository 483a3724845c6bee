//! The scratch folder in which a submission is built and run, and the environment that it gets.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use nimm::{Lang, phrase};
use tempfile::TempDir;

use super::config::{Limits, RunConfig};
use super::process::Process;
use super::process_group;
use crate::transcript::Ending;

/// What launchers and language runtimes need in order to start. Everything else is withheld.
const KEPT_VARIABLES: &str = "PATH HOME JAVA_HOME CARGO_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN \
    PYENV_ROOT PYENV_VERSION VIRTUAL_ENV LD_LIBRARY_PATH \
    SYSTEMROOT COMSPEC PATHEXT USERPROFILE APPDATA LOCALAPPDATA";

const BUILD_LIMITS: Limits = Limits {
    // A build counts as a first reply, and so gets five times this.
    time: Duration::from_secs(60),
    output_bytes: 1 << 20,
    memory_bytes: 8 << 30,
    file_bytes: 2 << 30,
};

/// Tries the wrapper on its own, so that its faults are never blamed on a student.
pub fn try_wrapper(config: &RunConfig, lang: Lang) -> Result<()> {
    if config.wrap.is_empty() || !cfg!(unix) {
        return Ok(());
    }
    if let Err(complaint) = Scratch::new(config, lang)?.compile(&["true".into()])? {
        bail!(phrase!(lang,
            tr: "--wrap komutu `true` programını bile çalıştıramıyor:\n{complaint}",
            en: "The --wrap command cannot even run `true`:\n{complaint}"));
    }
    Ok(())
}

/// Makes each path in this text relative to the folder.
pub fn without_folder(printed: &str, folder: &Path) -> String {
    printed.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
}

pub struct Scratch {
    /// Removes the folder when it is dropped.
    _guard: TempDir,
    root: PathBuf,
    pub config: RunConfig,
    /// The language of errors, and of a program that speaks both.
    pub lang: Lang,
}

impl Scratch {
    pub fn new(config: &RunConfig, lang: Lang) -> Result<Scratch> {
        let guard = TempDir::with_prefix("nimm-")?;
        // Linux reports paths with their links resolved. Windows would add a prefix that Java rejects.
        let root = if cfg!(unix) {
            guard.path().canonicalize()?
        } else {
            guard.path().to_path_buf()
        };
        fs::create_dir(root.join("work"))?;
        Ok(Scratch {
            _guard: guard,
            root,
            config: config.clone(),
            lang,
        })
    }

    /// The folder that holds the copy, and in which every command runs.
    pub fn work(&self) -> PathBuf {
        self.root.join("work")
    }

    /// A place beside the copy, for what a compiler makes.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    /// Starts a student's program, in a minimal environment that asks for UTF-8.
    pub fn start(&self, words: &[OsString], limits: Limits) -> Result<Process> {
        let locale = if cfg!(target_os = "macos") {
            "en_US.UTF-8"
        } else {
            "C.UTF-8"
        };
        let kept = KEPT_VARIABLES.split(' ');
        let kept = kept.filter_map(|name| Some((name, env::var_os(name)?)));
        let mut command = self.command(words);
        command.env_clear().envs(kept).envs([
            ("LANG", locale),
            ("NIMM_LANG", self.lang.code()),
            ("PYTHONUTF8", "1"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
        ]);
        self.spawn(command, limits)
    }

    /// Runs a compiler, and returns its complaint if it fails.
    pub fn compile(&self, words: &[OsString]) -> Result<Result<String, String>> {
        let compiler = self.spawn(self.command(words), BUILD_LIMITS)?;
        let (printed, ending) = compiler.finish()?;
        Ok(match ending {
            Ending::Finished => Ok(printed),
            _ => Err(self.without_own_path(&printed)),
        })
    }

    /// An error message should name `nimm.py`, not our copy of it.
    pub fn without_own_path(&self, printed: &str) -> String {
        without_folder(printed, &self.work())
    }

    fn command(&self, words: &[OsString]) -> Command {
        let root = self.root.to_string_lossy();
        let wrap = self.config.wrap.iter();
        let wrap = wrap.map(|word| OsString::from(word.replace("{dir}", &root)));
        let words: Vec<OsString> = wrap.chain(words.iter().cloned()).collect();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.work());
        command
    }

    fn spawn(&self, mut command: Command, limits: Limits) -> Result<Process> {
        command.env("TERM", "dumb");
        command.envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, &self.root)));
        let name = command.get_program().display().to_string();
        Process::start(command, limits, self.config.portable).with_context(
            || phrase!(self.lang, tr: "{name} başlatılamadı", en: "Cannot start {name}"),
        )
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        process_group::end_strays(&self.root);
    }
}
