//! One step of the course, as its `step.toml` describes it.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use nimm::{Lang, phrase};
use serde::{Deserialize, Serialize};

use super::load::{self, steps};
use super::setup::Setup;

/// The handout's four stages open the course.
const STAGES: usize = 4;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// The name of its folder, and what `--stage` calls it: `4`, `pile`, `take-three`.
    #[serde(skip)]
    pub name: &'static str,
    #[serde(skip)]
    pub part: &'static str,
    /// Its place within its part.
    pub(super) order: u32,
    /// Its page in the book, without `.md`.
    pub chapter: String,
    /// The file that the learner edits, from the top of their project.
    pub file: String,
    /// The step whose program this one starts from.
    base: Option<String>,
    /// The crates that our solution needs, with their versions.
    #[serde(default)]
    pub dependencies: BTreeMap<String, String>,
    /// Every way in which the check starts the program. A step that tests judge has none.
    #[serde(default)]
    pub setups: Vec<Setup>,
    /// Games in `tests/snapshots`. The first is the sample game.
    #[serde(default)]
    pub(super) snapshots: Vec<String>,
    /// What a program's source must name, where the game alone cannot show the lesson.
    #[serde(default)]
    pub uses: Vec<String>,
    /// Code without its spaces that shows an attempt at this extension, in any language.
    #[serde(default)]
    pub signs: Vec<String>,
    /// One for each test, in the order in which they are tried.
    #[serde(default)]
    pub mistakes: Vec<Mistake>,
    /// In a step that asks for tests: the file whose place `faulty.rs` takes.
    pub faulty: Option<String>,
    /// Whether the step is a Hex player, which our levels judge.
    #[serde(default)]
    ladder: bool,
    /// The code with gaps that follows the last hint.
    hint_code: String,
    en: Texts,
    tr: Texts,
    #[serde(default)]
    pub(super) turkish: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A program that talks, which the referee judges.
    Program,
    /// A function or a type, which tests judge.
    Tests,
    /// A program that plays Hex against our levels.
    Ladder,
}

/// A step's words in one language.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Texts {
    title: String,
    teaches: Vec<String>,
    task: String,
    hints: [String; 3],
    /// Our finished program for this step, among this crate's binaries.
    binary: Option<String>,
    /// Where the solution is, if it is not `solution.rs` in the step's folder.
    pub solution: Option<String>,
}

/// What it usually means when one test is the first to fail.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    /// The test's name. In a step that asks for tests, the name of a fault in `faulty.rs`.
    pub test: String,
    /// Its name in JSON and CSV, which never changes.
    pub id: String,
    pub title: Text,
    pub advice: Text,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    en: String,
    tr: String,
}

impl Text {
    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.tr, &self.en)
    }
}

impl PartialEq for Step {
    fn eq(&self, other: &Step) -> bool {
        self.name == other.name
    }
}

/// Steps are ordered as the course takes them.
impl PartialOrd for Step {
    fn partial_cmp(&self, other: &Step) -> Option<Ordering> {
        self.index().partial_cmp(&other.index())
    }
}

impl Step {
    /// Stages 1 to 4.
    pub fn numbered() -> &'static [Step] {
        &steps()[..STAGES]
    }

    pub fn last_stage() -> &'static Step {
        &steps()[STAGES - 1]
    }

    /// The step that `4`, `stage4`, `take-three` or `ext-take-three` names.
    pub fn named(text: &str) -> Option<&'static Step> {
        let text = text.to_lowercase().replace('_', "-");
        let name = text.trim_start_matches("stage").trim_start_matches("ext-");
        steps().iter().find(|step| step.name == name)
    }

    pub fn index(&self) -> usize {
        steps().iter().take_while(|step| *step != self).count()
    }

    pub fn is_numbered(&self) -> bool {
        self.index() < STAGES
    }

    pub fn earlier(&self) -> &'static [Step] {
        &steps()[..self.index()]
    }

    pub fn later(&self) -> &'static [Step] {
        &steps()[self.index() + 1..]
    }

    pub fn base(&self) -> Option<&'static Step> {
        Step::named(self.base.as_ref()?)
    }

    /// Whether this step's program starts from that one's, directly or by way of others.
    pub fn builds_on(&self, other: &Step) -> bool {
        (self.base()).is_some_and(|base| base == other || base.builds_on(other))
    }

    pub fn kind(&self) -> Kind {
        if self.ladder {
            Kind::Ladder
        } else if self.setups.is_empty() {
            Kind::Tests
        } else {
            Kind::Program
        }
    }

    /// Whether a program in any language can pass it.
    pub fn is_only_a_game(&self) -> bool {
        self.kind() == Kind::Program && self.uses.is_empty()
    }

    /// Whether it is a game that comes after the four stages.
    pub fn is_extension(&self) -> bool {
        self.is_only_a_game() && !self.is_numbered()
    }

    /// What a report calls it: `Stage 4`, `4. aşama`, `pile`, `ext-take-three`.
    pub fn label(&self, lang: Lang) -> String {
        let name = self.name;
        if self.is_numbered() {
            phrase!(lang, tr: "{name}. aşama", en: "Stage {name}")
        } else {
            self.id().to_string()
        }
    }

    /// What recordings and JUnit call it: `stage4`, `pile`, `ext-take-three`.
    pub fn id(&self) -> &str {
        self.binary(Lang::Tr).unwrap_or(self.name)
    }

    pub fn binary(&self, lang: Lang) -> Option<&str> {
        self.texts(lang).binary.as_deref()
    }

    pub fn title(&self, lang: Lang) -> &str {
        &self.texts(lang).title
    }

    pub fn teaches(&self, lang: Lang) -> &[String] {
        &self.texts(lang).teaches
    }

    pub fn task(&self, lang: Lang) -> &str {
        &self.texts(lang).task
    }

    /// A nudge, a plan, and nearly the answer.
    pub fn hints(&self, lang: Lang) -> [String; 3] {
        let [nudge, plan, last] = self.texts(lang).hints.clone();
        let code = load::translate(self.hint_code.trim_end(), lang);
        [nudge, plan, format!("{last}\n{code}")]
    }

    pub(super) fn texts(&self, lang: Lang) -> &Texts {
        lang.pick(&self.tr, &self.en)
    }
}
