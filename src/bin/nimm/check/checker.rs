//! Checks one submission against one step.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Result, bail};
use nimm::{Lang, phrase};

use super::scenarios::Scenarios;
use super::subject::Subject;
use super::{Outcome, Settings, ladder, pasted, test_step};
use crate::course::{Kind, ScenarioRun, Step};
use crate::reading;
use crate::referee::{self, CodeFinding, Level, PassCriteria, ScenarioResult};
use crate::submission::{Language, RunConfig, Submission};
use crate::transcript::Ending;

/// A submission that can be checked against any step. Each of its programs is built once.
///
/// Every error from here means that the check could not run. A student's faults are outcomes.
pub struct Checker<'a> {
    pub(super) submission: Submission,
    /// The folder of all that the student handed in, where the submission was found among it.
    pub home: Option<PathBuf>,
    /// Which of a project's several programs to check, in place of its main one.
    pub binary: Option<String>,
    pub(super) settings: &'a Settings,
    pub(super) lang: Lang,
    /// By their files in a project. A submission of one program has only `src/main.rs`.
    pub(super) subjects: HashMap<&'static str, Subject>,
    /// The language of the source code's strings, for a program that prints nothing.
    written_in: Option<Lang>,
}

impl<'a> Checker<'a> {
    /// `lang` is the language of errors, of tests, and of a program that speaks both.
    pub fn new(submission: Submission, settings: &'a Settings, lang: Lang) -> Self {
        Checker {
            written_in: submission.written_in(),
            submission,
            home: None,
            binary: None,
            settings,
            lang,
            subjects: HashMap::new(),
        }
    }

    /// For a program that needs no building.
    #[cfg(test)]
    pub fn of(program: Box<dyn crate::submission::Playable>, settings: &'a Settings) -> Self {
        let mut checker = Checker::new(Submission::Command(Vec::new()), settings, Lang::En);
        let live = Box::new(super::live::LiveProgram::new(program, &settings.answers));
        (checker.subjects).insert(crate::course::project::MAIN, Subject::Running(live));
        checker
    }

    pub(super) fn is_pasted(&self) -> bool {
        matches!(self.submission, Submission::Pasted(_))
    }

    /// Checks a step, at the level that the settings require.
    pub fn check(&mut self, step: &'static Step) -> Result<Outcome> {
        self.check_at_level(step, self.settings.required)
    }

    pub fn check_at_level(&mut self, step: &'static Step, required: Level) -> Result<Outcome> {
        let mut outcome = Outcome {
            stage: step,
            required: if step.has_snapshots() {
                required
            } else {
                Level::Rules
            },
            spoken: None,
            games: Vec::new(),
            unshown: Vec::new(),
            warnings: Vec::new(),
            climb: None,
        };
        match step.kind() {
            Kind::Tests => {
                let Some(project) = self.project(step)? else {
                    bail!(self.needs_rust(step));
                };
                (outcome.games, outcome.warnings) =
                    test_step::check(step, &project, &self.settings.run, self.lang)?;
            }
            Kind::Program => {
                self.play(&mut outcome)?;
                outcome.games.extend(self.unused_code(&outcome)?);
            }
            Kind::Ladder => self.climb(&mut outcome)?,
        }
        Ok(outcome)
    }

    fn climb(&self, outcome: &mut Outcome) -> Result<()> {
        let config = RunConfig {
            optimize: true,
            ..self.settings.run.clone()
        };
        match self.build(outcome.stage, self.project(outcome.stage)?, &config)? {
            Ok(program) => {
                let climb = ladder::climb(&program, self.settings.spectator)?;
                outcome.games.push(climb.result(self.lang));
                (outcome.climb, outcome.warnings) = (Some(climb), program.warnings);
            }
            Err(failure) => outcome.games.push(*failure),
        }
        Ok(())
    }

    fn play(&mut self, outcome: &mut Outcome) -> Result<()> {
        let (step, settings) = (outcome.stage, self.settings);
        let mut scenarios = Scenarios::of(step, settings, self.lang)?;
        if !scenarios.has_snapshots() {
            outcome.required = Level::Rules;
        }
        outcome.spoken = self.written_in;
        let played = match self.subject(step)? {
            Subject::Running(live) => {
                outcome.warnings = live.program.warnings().to_vec();
                scenarios.referee.is_seeded = live.program.is_seeded();
                live.play(step, &scenarios)?
            }
            Subject::Pasted(transcripts) => pasted::played(&scenarios.setups, transcripts),
            Subject::BuildFailed(failure) => {
                outcome.games.push(*failure.clone());
                return Ok(());
            }
        };
        let own_words = |played: &ScenarioRun| match played.transcript.ending {
            Ending::Failed if played.transcript.typed.is_empty() => None,
            _ => reading::language(&played.transcript.up_to(2).screen()),
        };
        outcome.spoken = played.iter().find_map(own_words).or(self.written_in);
        outcome.games = referee::judge(
            &played,
            &PassCriteria {
                known: &scenarios.known,
                required: outcome.required,
                lang: outcome.spoken.unwrap_or(self.lang),
                referee: &scenarios.referee,
            },
        );

        if self.is_pasted() {
            pasted::leave_out_abandoned(&mut outcome.games, &played);
            outcome.unshown = pasted::unshown(&played);
        }
        Ok(())
    }

    /// A failure for a right game whose source lacks a name that the step is about.
    fn unused_code(&self, outcome: &Outcome) -> Result<Option<ScenarioResult>> {
        let step = outcome.stage;
        if step.uses.is_empty() || outcome.level() == Level::None {
            return Ok(None);
        }
        let is_rust = self
            .path()
            .is_some_and(|it| Language::of(it) == Some(Language::Rust));
        if !is_rust && self.project(step)?.is_none() {
            bail!(self.needs_rust(step));
        }
        let code = self.code(step)?;
        let is_used = |name: &str| {
            let mut lines = code.lines().filter_map(|line| line.split("//").next());
            lines.any(|line| line.contains(name))
        };
        let unused = step.uses.iter().find(|name| !is_used(name));
        Ok(unused.map(|name| ScenarioResult::of_source(CodeFinding::DoesNotUse { name }, "")))
    }

    fn needs_rust(&self, step: &Step) -> String {
        let (name, file) = (step.name, &step.file);
        phrase!(self.lang,
            tr: "{name} adımı Rust kaynak kodunu denetler. Var olan bir Cargo projesini ya da onun {file} dosyasını belirtin.",
            en: "The step {name} checks Rust source code. Name a Cargo project that exists, or its file {file}.")
    }
}
