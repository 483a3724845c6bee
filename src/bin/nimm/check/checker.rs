//! Checks one submission against one step.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, bail};
use nimm::{Lang, phrase};

use super::live::LiveProgram;
use super::scenarios::Scenarios;
use super::source::Project;
use super::{Outcome, Settings, ladder, pasted, test_step};
use crate::course::project::MAIN;
use crate::course::{Kind, ScenarioRun, Step};
use crate::referee::{self, CodeFinding, Level, PassCriteria, ScenarioResult};
use crate::submission::{self, Plan, Program, RunConfig, Submission, Target};
use crate::transcript::{Ending, Transcript};
use crate::{files, reading};

/// A submission that can be checked against any step. Each of its programs is built once.
///
/// Every error from here means that the check could not run. A student's faults are outcomes.
pub struct Checker<'a> {
    submission: Submission,
    /// Which of a project's several programs to check, in place of its main one.
    pub binary: Option<String>,
    pub(super) settings: &'a Settings,
    lang: Lang,
    /// By their files in a project. A submission of one program has only [`MAIN`].
    subjects: HashMap<&'static str, Subject>,
    /// The language of the source code's strings, for a program that prints nothing.
    written_in: Option<Lang>,
}

/// What plays a step's games.
enum Subject {
    Running(Box<LiveProgram>),
    Pasted(Vec<Transcript>),
    BuildFailed(Box<ScenarioResult>),
}

impl<'a> Checker<'a> {
    /// `lang` is the language of errors, of tests, and of a program that speaks both.
    pub fn new(submission: Submission, settings: &'a Settings, lang: Lang) -> Self {
        Checker {
            written_in: submission.written_in(),
            submission,
            binary: None,
            settings,
            lang,
            subjects: HashMap::new(),
        }
    }

    /// For a program that needs no building.
    #[cfg(test)]
    pub fn of(program: Box<dyn submission::Playable>, settings: &'a Settings) -> Self {
        let mut checker = Checker::new(Submission::Command(Vec::new()), settings, Lang::En);
        let live = Box::new(LiveProgram::new(program, &settings.answers));
        checker.subjects.insert(MAIN, Subject::Running(live));
        checker
    }

    pub(super) fn is_pasted(&self) -> bool {
        matches!(self.submission, Submission::Pasted(_))
    }

    /// Whether the submission is a project with a file for this step.
    pub(super) fn has_file_for(&self, step: &Step) -> bool {
        let project = self.project(step).ok().flatten();
        project.is_some_and(|it| !it.is_made_by_us() && it.has(&step.file))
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
        let code = match (self.project(step)?, self.path()) {
            (Some(project), _) => project.read(Self::file_in(&project, step), self.lang)?,
            (None, Some(path)) if path.extension().is_some_and(|ending| ending == "rs") => {
                Some(files::read_text(path, self.lang)?)
            }
            _ => bail!(self.needs_rust(step)),
        };
        let code = code.unwrap_or_default();
        let is_used = |name: &str| {
            let mut lines = code.lines().filter_map(|line| line.split("//").next());
            lines.any(|line| line.contains(name))
        };
        let unused = step.uses.iter().find(|name| !is_used(name));
        Ok(unused.map(|name| ScenarioResult::of_source(CodeFinding::DoesNotUse { name }, "")))
    }

    fn path(&self) -> Option<&Path> {
        match &self.submission {
            Submission::Path(path) => Some(path),
            _ => None,
        }
    }

    fn project(&self, step: &Step) -> Result<Option<Project>> {
        let find = |path| Project::find(path, step, self.lang);
        self.path().map_or(Ok(None), find)
    }

    /// A project that has no file for a step is checked by its main program.
    fn file_in(project: &Project, step: &'static Step) -> &'static str {
        if project.has(&step.file) {
            &step.file
        } else {
            MAIN
        }
    }

    fn subject(&mut self, step: &'static Step) -> Result<&mut Subject> {
        let project = self.project(step)?;
        let file = project.as_ref().map_or(MAIN, |it| Self::file_in(it, step));
        if !self.subjects.contains_key(file) {
            let subject = self.new_subject(step, project)?;
            self.subjects.insert(file, subject);
        }
        Ok(self.subjects.get_mut(file).expect("it was just put there"))
    }

    fn new_subject(&self, step: &'static Step, project: Option<Project>) -> Result<Subject> {
        if let Submission::Pasted(text) = &self.submission {
            return Ok(Subject::Pasted(submission::pasted::games(
                text,
                step.setups[0].under(self.settings.rules).spec.stones,
            )));
        }
        let live = |program| Box::new(LiveProgram::new(Box::new(program), &self.settings.answers));
        let built = self.build(step, project, &self.settings.run)?.map(live);
        Ok(built.map_or_else(Subject::BuildFailed, Subject::Running))
    }

    /// The inner error holds the compiler's message.
    fn build(
        &self,
        step: &Step,
        project: Option<Project>,
        config: &RunConfig,
    ) -> Result<Result<Program, Box<ScenarioResult>>> {
        let (mut plan, lang, name) = (Plan::default(), self.lang, step.name);
        let is_alone = project.as_ref().is_none_or(Project::is_made_by_us);
        let built = match (project, &self.submission) {
            (Some(project), _) => {
                let the_steps = step.own_binary().filter(|_| project.has(&step.file));
                if let Some(name) = self.binary.as_deref().or(the_steps) {
                    plan.target = Target::Binary(name.into());
                }
                project.build(step, plan, config, lang)?
            }
            (_, Submission::Path(path)) => Program::build(path, &plan, config, lang)?,
            (_, Submission::Command(words)) => Ok(Program::from_command(words, config, lang)?),
            (_, Submission::Pasted(_)) => bail!(phrase!(lang,
                tr: "{name} adımı programla oynar; yapıştırılmış çıktı yetmez. Programın kendisini belirtin.",
                en: "The step {name} plays against the program, so pasted output is not enough. Name the program itself.")),
        };
        Ok(built.map_err(|complaint| Box::new(ScenarioResult::of_build(&complaint, is_alone))))
    }

    fn needs_rust(&self, step: &Step) -> String {
        let (name, file) = (step.name, &step.file);
        phrase!(self.lang,
            tr: "{name} adımı Rust kaynak kodunu denetler. Var olan bir Cargo projesini ya da onun {file} dosyasını belirtin.",
            en: "The step {name} checks Rust source code. Name a Cargo project that exists, or its file {file}.")
    }
}
