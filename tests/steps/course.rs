//! The course, as `nimm list` and the steps' folders describe it.

use std::env;
use std::sync::LazyLock;

use nimm::Lang;
use serde::Deserialize;

use crate::common::learner::Learner;
use crate::common::{self, crate_file, edited};

#[derive(Deserialize)]
pub struct Step {
    pub name: String,
    pub part: String,
    pub kind: String,
    pub chapter: String,
    pub file: String,
}

/// A typical wrong answer: our solution with a few changes.
#[derive(Deserialize)]
pub struct Wrong {
    pub mistake: String,
    edits: Vec<(String, String)>,
}

pub fn steps() -> &'static [Step] {
    static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| {
        let list = common::stdout(&common::run("nimm list --json", "").success());
        serde_json::from_str(&list).unwrap()
    });
    &STEPS
}

/// The steps that `NIMM_STEPS=walk,chain` names, or else all of them.
pub fn chosen_steps() -> impl Iterator<Item = &'static Step> {
    let names = env::var("NIMM_STEPS").ok();
    let is_named = |names: &String, step: &Step| names.split(',').any(|name| name == step.name);
    (steps().iter()).filter(move |step| names.as_ref().is_none_or(|names| is_named(names, step)))
}

pub fn step(name: &str) -> &'static Step {
    steps().iter().find(|step| step.name == name).unwrap()
}

/// A project that holds our solution of every step.
pub fn solved(lang: Lang) -> Learner {
    let learner = Learner::from(&steps().last().unwrap().name, lang);
    learner.nimm(&["skip"]).success();
    learner
}

impl Step {
    pub fn read(&self, file: &str) -> String {
        crate_file(&self.path(file))
    }

    pub fn has(&self, file: &str) -> bool {
        common::crate_root().join(self.path(file)).exists()
    }

    fn path(&self, file: &str) -> String {
        format!("stages/steps/{}/{}/{file}", self.part, self.name)
    }

    /// Where the step's `program.rs` lies in a project, if it has one.
    pub fn program(&self) -> Option<String> {
        (self.has("program.rs")).then(|| format!("src/bin/{}.rs", self.name))
    }

    pub fn data(&self) -> toml::Table {
        self.read("step.toml").parse().unwrap()
    }

    pub fn wrong_answers(&self) -> Vec<Wrong> {
        let mut file: toml::Table = self.read("wrong.toml").parse().unwrap();
        file.remove("wrong").unwrap().try_into().unwrap()
    }

    /// The four stages share one file, so theirs come from `stages/`.
    pub fn solution(&self, solved: &Learner, lang: Lang) -> String {
        match self.name.parse() {
            Ok(number) => common::stage(number, lang),
            Err(_) => solved.read(&self.file),
        }
    }
}

impl Wrong {
    pub fn made_from(&self, solution: &str) -> String {
        let edit = |code: String, (old, new): &(String, String)| edited(&code, old, new);
        self.edits.iter().fold(solution.to_string(), edit)
    }
}
