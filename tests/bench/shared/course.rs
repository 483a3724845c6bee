//! The course's steps, and a learner's project at each of them.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde::Deserialize;
use tempfile::TempDir;

pub const NIMM: &str = env!("CARGO_BIN_EXE_nimm");

#[derive(Deserialize)]
pub struct Step {
    pub name: String,
    pub file: String,
}

/// The steps that `NIMM_STEPS=walk,chain` names, or else all of them.
pub fn steps() -> Vec<Step> {
    let list = Command::new(NIMM).args(["list", "--json"]).output();
    let list = list.expect("nimm starts").stdout;
    let mut steps: Vec<Step> = serde_json::from_slice(&list).expect("it prints JSON");
    if let Ok(names) = std::env::var("NIMM_STEPS") {
        steps.retain(|step| names.split(',').any(|name| name == step.name));
    }
    steps
}

/// A project that has reached one step.
pub struct Project {
    home: TempDir,
    /// The step's file.
    pub file: PathBuf,
    pub solution: String,
}

impl Project {
    pub fn at(step: &Step) -> Project {
        let (mut project, solved) = (Project::new(step), Project::new(step));
        solved.run(NIMM, &["skip"]);
        project.solution = fs::read_to_string(&solved.file).expect("it is there");
        // The solution may need a crate.
        fs::copy(solved.path("Cargo.toml"), project.path("Cargo.toml")).expect("it is copied");
        project.run("cargo", &["generate-lockfile", "--offline"]);
        project
    }

    fn new(step: &Step) -> Project {
        let home = TempDir::new().expect("there is a temporary folder");
        let project = Project {
            file: home.path().join(&step.file),
            solution: String::new(),
            home,
        };
        project.run(NIMM, &["new", ".", "--from", &step.name]);
        project
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.home.path().join(file)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.home.path()).stdin(Stdio::null());
        command
            .env("NIMM_LANG", "en")
            .env_remove("CARGO_TARGET_DIR");
        command
    }

    /// What a command prints. It must succeed.
    pub fn run(&self, program: &str, words: &[&str]) -> Vec<u8> {
        let done = self.command(program).args(words).output();
        let done = done.expect("the program starts");
        assert!(done.status.success(), "{program} {words:?}: {done:?}");
        done.stdout
    }
}
