//! `nimm check`.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};
use nimm::console::LangOption;
use nimm::{Lang, phrase};

use super::options::{Options, points};
use crate::check::score::Points;
use crate::check::{Checker, Settings, StageResult, Verdict};
use crate::class::{self, SkipReason, Skipped};
use crate::learner::{self, Project, Scope};
use crate::referee::Level;
use crate::report::{self, Report, gradescope, json, junit, terminal};
use crate::submission::{Submission, pasted};

#[derive(Debug, clap::Args)]
#[command(group(clap::ArgGroup::new("submission")))]
pub struct Check {
    /// A .rs, .py, .java, .c, .cpp or .js file, a Cargo project or an executable [default: .]
    #[arg(group = "submission")]
    path: Option<PathBuf>,
    /// The command that starts the program
    #[arg(last = true, group = "submission")]
    command: Vec<OsString>,
    /// Judge output that was pasted into this file
    #[arg(long, value_name = "FILE", group = "submission")]
    transcript: Option<PathBuf>,
    /// The form of the report
    #[arg(long, default_value = "text")]
    format: Format,
    /// The score of a pass, for --format gradescope
    #[arg(long, value_name = "N", default_value_t, value_parser = points)]
    points: Points,
    /// Show this one game in full
    #[arg(long, value_name = "NAME", requires = "stage")]
    game: Option<String>,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Junit,
    Gradescope,
}

impl Check {
    pub fn run(self, language: LangOption) -> Result<ExitCode> {
        let is_here = self.path.is_none() && self.transcript.is_none() && self.command.is_empty();
        let mut settings = self.options.settings();
        let mut requested = language.requested();
        if is_here {
            requested = requested.or(fit_to_learner(&mut settings)?);
        }
        let lang = requested.unwrap_or(language.choose());
        settings.verify(lang)?;
        let (mut result, choice) = match self.upload() {
            Some(path) => {
                let graded = class::grade_folder(path, &settings, lang)?;
                let choice = graded.choice(lang);
                match graded.result {
                    Ok(result) => (result, choice),
                    Err(skipped) => return report_unchecked(&skipped, lang),
                }
            }
            None => (self.check(&settings, lang)?, None),
        };
        if let Some(wanted) = &self.game {
            let games = &mut result.outcome.games;
            let names: Vec<&str> = games.iter().map(|game| game.name.as_str()).collect();
            let names = names.join(", ");
            games.retain(|game| game.name == *wanted);
            if games.is_empty() {
                bail!(phrase!(lang,
                    tr: "{wanted} adlı bir oyun oynanmadı. Oyunlar: {names}",
                    en: "No game called {wanted} was played. The games are: {names}"));
            }
        }

        let is_replayable = self.transcript.is_none() && self.format != Format::Gradescope;
        let report = Report {
            result: &result,
            lang: requested.or(result.outcome.spoken).unwrap_or(lang),
            stage_was_found: settings.stage.is_none(),
            whole_game: self.game.is_some(),
            replay: is_replayable.then(|| self.replay()),
            points: self.points,
            choice,
        };
        report::print(&match self.format {
            Format::Text => terminal::render(&report),
            Format::Json => json::render(&report),
            Format::Junit => junit::render(&report),
            Format::Gradescope => gradescope::render(&report),
        })?;
        Ok(match result.outcome.verdict() {
            Verdict::Pass => ExitCode::SUCCESS,
            Verdict::Fail | Verdict::Unclear => ExitCode::FAILURE,
        })
    }

    /// For Gradescope, a folder or zip is whatever a student uploaded, and is read as in a class.
    fn upload(&self) -> Option<&Path> {
        let is_zip = |path: &Path| path.extension().is_some_and(|ending| ending == "zip");
        let path = self.path.as_deref()?;
        let is_upload = path.is_dir() || path.is_file() && is_zip(path);
        (is_upload && self.format == Format::Gradescope).then_some(path)
    }

    fn check(&self, settings: &Settings, lang: Lang) -> Result<StageResult> {
        let submission = match (&self.transcript, &self.path) {
            (Some(file), _) => Submission::Pasted(pasted::read_file(file, lang)?),
            (_, Some(path)) => Submission::Path(path.clone()),
            _ if self.command.is_empty() => Submission::Path(".".into()),
            _ => Submission::Command(self.command.clone()),
        };
        let mut checker = Checker::open(&submission, settings, lang)?;
        match settings.stage {
            // Only a score needs the earlier stages.
            Some(stage) if self.format == Format::Gradescope => {
                checker.check_with_partial_credit(stage)
            }
            Some(stage) => Ok(StageResult::only(checker.check(stage)?)),
            None => checker.find_stage(),
        }
    }

    /// This command's own words after `check`, without those that a replay sets for itself.
    fn replay(&self) -> Vec<String> {
        let words = env::args_os().map(|word| word.to_string_lossy().into_owned());
        let mut words = words.skip_while(|word| word != "check").skip(1);
        let mut kept = Vec::new();
        while let Some(word) = words.next() {
            let flag = word.split('=').next().unwrap_or_default();
            if word == "--" {
                kept.push(word);
                kept.extend(&mut words);
            } else if !["--stage", "--game", "--format"].contains(&flag) {
                kept.push(word);
            } else if !word.contains('=') {
                words.next();
            }
        }
        kept
    }
}

/// Fits `nimm check` without a path to the learner's folder, and gives the folder's language.
///
/// A folder without a progress file is left alone: it may be a student's, on an instructor's
/// computer.
fn fit_to_learner(settings: &mut Settings) -> Result<Option<Lang>> {
    let here = env::current_dir()?;
    let Some(folder) = learner::folder_with_progress(&here) else {
        return Ok(None);
    };
    // The check looks at `.`, and the learner may be in `src`.
    env::set_current_dir(folder)?;
    let mut project = Project::open(Some(Path::new(".")), settings.clone(), None, Lang::En)?;
    settings.run.build_cache = project.settings.run.build_cache.clone();

    if settings.stage.is_none() {
        let status = project.status(Scope::WholeCourse)?;
        project.remember(&status.progress)?;
        let stage = status.just_passed.unwrap_or(status.outcome.stage);
        if stage.is_extension() {
            settings.required = Level::Rules;
        }
        // When the check finds the stage by itself, it also names the next task.
        let can_be_found = status.just_passed.is_some() && !stage.is_extension();
        settings.stage = (!can_be_found).then_some(stage);
    }
    Ok(project.own_lang())
}

/// A student who uploads no program is told so. A missing compiler must not become their zero.
fn report_unchecked(skipped: &Skipped, lang: Lang) -> Result<ExitCode> {
    if skipped.reason == SkipReason::MissingTool {
        bail!(skipped.message.clone());
    }
    report::print(&gradescope::unchecked(&skipped.message, lang))?;
    Ok(ExitCode::FAILURE)
}
