//! The course, as `nimm list` and the steps' folders describe it.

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
        crate_file(&format!("stages/steps/{}/{}/{file}", self.part, self.name))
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
