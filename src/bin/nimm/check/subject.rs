//! Finds what plays a step's games in a submission, and builds it.

use std::path::Path;

use anyhow::{Result, bail};
use nimm::phrase;
use walkdir::DirEntry;

use super::Checker;
use super::live::LiveProgram;
use super::source::Project;
use crate::course::Step;
use crate::course::project::MAIN;
use crate::files;
use crate::reading::crash_signs;
use crate::referee::{Finding, ScenarioResult};
use crate::submission::{self, Language, Plan, Program, RunConfig, Submission, Target};
use crate::transcript::Transcript;

/// What plays a step's games.
pub enum Subject {
    Running(Box<LiveProgram>),
    Pasted(Vec<Transcript>),
    BuildFailed(Box<ScenarioResult>),
}

impl Checker<'_> {
    /// Whether the submission is a project with a file for this step.
    pub(super) fn has_file_for(&self, step: &Step) -> bool {
        let project = self.project(step).ok().flatten();
        project.is_some_and(|it| !it.is_made_by_us() && it.has(&step.file))
    }

    /// The text of the file that is checked for this step. A command and pasted output have none.
    pub(super) fn code(&self, step: &'static Step) -> Result<String> {
        let code = match (self.project(step)?, self.path()) {
            (Some(project), _) => project.read(Self::file_in(&project, step), self.lang)?,
            (None, Some(path)) if Language::of(path).is_some() => {
                files::read_text(path, self.lang).ok()
            }
            _ => None,
        };
        Ok(code.unwrap_or_default())
    }

    pub(super) fn path(&self) -> Option<&Path> {
        match &self.submission {
            Submission::Path(path) => Some(path),
            _ => None,
        }
    }

    pub(super) fn project(&self, step: &Step) -> Result<Option<Project>> {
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

    pub(super) fn subject(&mut self, step: &'static Step) -> Result<&mut Subject> {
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
    pub(super) fn build(
        &self,
        step: &Step,
        project: Option<Project>,
        config: &RunConfig,
    ) -> Result<Result<Program, Box<ScenarioResult>>> {
        let (mut plan, lang, name) = (Plan::default(), self.lang, step.name);
        plan.home.clone_from(&self.home);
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
        Ok(built.map_err(|complaint| {
            let doubt = self.doubt_about(&complaint, is_alone);
            Box::new(ScenarioResult::of_build(&complaint, doubt))
        }))
    }

    /// Why a build may have failed only for how the work was handed in. In a project on the
    /// learner's own computer, the same message is a mistake that they can put right.
    fn doubt_about(&self, complaint: &str, is_alone: bool) -> Option<Finding> {
        let missing = crash_signs::missing_rust(complaint);
        if let Some(name) = missing.filter(|_| is_alone || self.home.is_some()) {
            return Some(Finding::missing_library(name));
        }
        let is_code =
            |file: &DirEntry| Language::of(file.path()).is_some() && file.file_name() != "input.rs";
        let files = files::walk(self.home.as_ref()?)
            .flatten()
            .filter(is_code)
            .count();
        let is_doubtful = crash_signs::names_a_lost_file(complaint)
            || files > 1 && crash_signs::may_miss_a_file(complaint);
        is_doubtful.then_some(Finding::Packaging)
    }
}
