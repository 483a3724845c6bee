//! The programs that come with the steps, run on our solutions as their chapters print it.

use nimm::Lang;
use serde::Deserialize;

use super::course::{chosen_steps, solved};
use super::data::assert_cargo_accepts;
use super::walk::assert_shown;
use crate::common::transcript;

/// A step's `run.toml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Run {
    arguments: Vec<String>,
    typed: Vec<String>,
}

#[test]
#[ignore = "builds the solved project with optimisation in each language"]
fn each_program_prints_what_its_chapter_shows() {
    for lang in Lang::BOTH {
        let learner = solved(lang);
        for step in chosen_steps().filter(|step| step.has("run.toml")) {
            let run: Run = toml::from_str(&step.read("run.toml")).unwrap();
            assert_cargo_accepts(&learner, &format!("build --release --bin {}", step.name));
            let program = learner.folder.join("target/release").join(&step.name);
            let mut command = vec![program.to_str().unwrap()];
            command.extend(run.arguments.iter().map(String::as_str));
            let typed: Vec<&str> = run.typed.iter().map(String::as_str).collect();
            assert_shown(step, ".run", &transcript(&command, &typed), lang);
        }
    }
}
