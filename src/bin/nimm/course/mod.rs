//! The course as the tool knows it: the stages, their rules and the games that test them.

mod hints;
mod recording;
mod scenario;
mod snapshot;
mod spec;
mod stages;

use std::cmp::Ordering;

use nimm::Lang;

pub use recording::Recording;
pub use scenario::{Scenario, ScenarioRun};
pub use spec::{Model, Move, Requirement, Spec};
pub use stages::STAGES;

use snapshot::{Snapshot, crate_file};

/// The helper that a learner's project gets, as `src/input.rs`.
pub const INPUT_HELPER: &str = crate_file!("stages/input.rs");

/// The program that a learner begins with. It runs, and plays one move.
pub fn starter(lang: Lang) -> &'static str {
    lang.pick(
        crate_file!("stages/starter/tr.rs"),
        crate_file!("stages/starter/en.rs"),
    )
}

/// One of the four stages, or an extension.
#[derive(Debug)]
pub struct Stage {
    /// What `--stage` calls it: `4`, `take-three`.
    pub name: &'static str,
    titles: [&'static str; 2],
    tasks: [&'static str; 2],
    /// Its page in the book, without `.md`.
    pub chapter: &'static str,
    /// The source of our own program, in Turkish and in English.
    solutions: [&'static str; 2],
    hints: hints::StageHints,
    /// Every way in which the check starts the program.
    pub setups: &'static [Setup],
    snapshots: &'static [Snapshot],
}

/// One way to start a program, and the game that must follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub flags: &'static [&'static str],
    /// The answers to the questions that come before the first move.
    pub opening: &'static [&'static str],
    pub spec: Spec,
    pub opponent: Opponent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Person,
    Random,
    Perfect,
}

impl PartialEq for Stage {
    fn eq(&self, other: &Stage) -> bool {
        self.name == other.name
    }
}

/// Stages are ordered as the course takes them.
impl PartialOrd for Stage {
    fn partial_cmp(&self, other: &Stage) -> Option<Ordering> {
        let place = |stage| STAGES.iter().position(|known| known == stage);
        place(self).partial_cmp(&place(other))
    }
}

impl Stage {
    /// Stages 1 to 4.
    pub fn numbered() -> &'static [Stage] {
        &STAGES[..4]
    }

    pub fn extensions() -> &'static [Stage] {
        &STAGES[4..]
    }

    /// The stage that `4`, `stage4`, `take-three` or `ext-take-three` names.
    pub fn named(text: &str) -> Option<&'static Stage> {
        let text = text.to_lowercase().replace('_', "-");
        let name = text.trim_start_matches("stage").trim_start_matches("ext-");
        STAGES.iter().find(|stage| stage.name == name)
    }

    pub fn is_extension(&self) -> bool {
        !Stage::numbered().contains(self)
    }

    /// The stage after this one, extensions included.
    pub fn next(&self) -> Option<&'static Stage> {
        STAGES.iter().skip_while(|stage| *stage != self).nth(1)
    }

    /// `Stage 4`, `4. aşama`, or an extension's binary.
    pub fn label(&self, lang: Lang) -> String {
        let name = self.name;
        if self.is_extension() {
            self.binary(lang)
        } else {
            nimm::phrase!(lang, tr: "{name}. aşama", en: "Stage {name}")
        }
    }

    /// The name of our own program for this stage.
    pub fn binary(&self, lang: Lang) -> String {
        if self.is_extension() {
            format!("ext-{}", self.name)
        } else {
            format!("stage{}{}", self.name, lang.pick("", "-en"))
        }
    }

    pub fn title(&self, lang: Lang) -> &'static str {
        lang.pick(self.titles[0], self.titles[1])
    }

    /// What a program must do, beyond the stage before.
    pub fn task(&self, lang: Lang) -> &'static str {
        lang.pick(self.tasks[0], self.tasks[1])
    }

    /// From a nudge to nearly the answer.
    pub fn hints(&self, lang: Lang) -> [&'static str; 3] {
        self.hints
            .map(|[turkish, english]| lang.pick(turkish, english))
    }

    /// Our own program, without the marks that let the book include parts of it.
    pub fn solution(&self, lang: Lang) -> String {
        let lines = lang.pick(self.solutions[0], self.solutions[1]).lines();
        let code = lines.filter(|line| !line.trim_start().starts_with("// ANCHOR"));
        code.flat_map(|line| [line, "\n"]).collect()
    }
}
