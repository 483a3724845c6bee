//! Reads the parts and their steps.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use nimm::Lang;
use serde::Deserialize;

use super::embedded;
use super::step::{Step, Text};

pub(super) const FOLDER: &str = "stages/steps";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Index {
    parts: Vec<Part>,
    turkish: BTreeMap<String, String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub name: String,
    pub title: Text,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| embedded::parse(&format!("{FOLDER}/course.toml")));
static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| parts().iter().flat_map(read_steps).collect());

pub fn parts() -> &'static [Part] {
    &INDEX.parts
}

/// Every step, in the course's order.
pub fn steps() -> &'static [Step] {
    &STEPS
}

impl Part {
    pub fn steps(&self) -> impl Iterator<Item = &'static Step> {
        steps().iter().filter(|step| step.part == self.name)
    }
}

fn read_steps(part: &'static Part) -> Vec<Step> {
    let folder = format!("{FOLDER}/{}/", part.name);
    let read = |path: &'static str| {
        let name = path.strip_prefix(&folder)?.strip_suffix("/step.toml")?;
        let mut step: Step = embedded::parse(path);
        (step.name, step.part) = (name, &part.name);
        Some(step)
    };
    let mut steps: Vec<Step> = embedded::paths().filter_map(read).collect();
    steps.sort_by_key(|step| step.order);
    steps
}

/// Code is written once, in English. This gives its strings and comments in the reader's language.
pub(super) fn translate(code: &str, lang: Lang) -> String {
    let mut code = code.to_string();
    if lang == Lang::Tr {
        let of_steps = steps().iter().flat_map(|step| &step.turkish);
        let mut phrases: Vec<(&String, &String)> = of_steps.chain(&INDEX.turkish).collect();
        // The longest comes first, because a short phrase may be a part of a long one.
        phrases.sort_by_key(|(english, _)| Reverse(english.len()));
        for (english, turkish) in phrases {
            code = code.replace(english, turkish);
        }
    }
    code
}
