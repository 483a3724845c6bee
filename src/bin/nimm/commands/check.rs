//! `nimm check`.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};
use nimm::console::LangOption;
use nimm::hex::sgf;
use nimm::{Lang, phrase};

use super::options::{Options, points};
use crate::check::score::Points;
use crate::check::{Checker, Outcome, Settings, StageResult, Verdict};
use crate::class::{self, SkipReason, Skipped};
use crate::course::{Kind, Step};
use crate::learner::{self, Project};
use crate::report::learner::{COLUMNS, all_done, next_task, notes};
use crate::report::{self, Report, gradescope, json, junit, terminal};
use crate::submission::{Submission, pasted};
use crate::{files, text};

#[derive(Debug, clap::Args)]
#[command(group(clap::ArgGroup::new("submission")))]
pub struct Check {
    /// A .rs, .py, .ipynb, .java, .c, .cpp or .js file, a Cargo project or an executable [default: .]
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
    /// Save a game that was lost on the ladder to this file
    #[arg(long, value_name = "FILE")]
    sgf: Option<PathBuf>,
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
        let mut settings = self.options.watched_settings();
        let mut learner = if is_here {
            learner_here(&settings, language)?
        } else {
            None
        };
        let own_lang = learner.as_ref().and_then(Project::own_lang);
        let requested = language.requested().or(own_lang);
        let lang = requested.unwrap_or(language.choose());
        settings.prepare(lang)?;
        let (mut result, choice) = match (&mut learner, self.upload()) {
            (Some(project), _) => {
                let result = self.check_learner(project)?;
                let _ = write!(io::stderr(), "{}", notes(project));
                // Among the four stages, a pass also says how far the program has come.
                let step = result.outcome.stage;
                if !step.is_numbered() || result.outcome.verdict() != Verdict::Pass {
                    settings.stage = Some(step);
                }
                (result, None)
            }
            (None, Some(path)) => {
                let graded = class::grade_folder(path, &settings, lang)?;
                let choice = graded.choice(lang);
                match graded.result {
                    Ok(result) => (result, choice),
                    Err(skipped) => return report_unchecked(&skipped, lang),
                }
            }
            (None, None) => {
                let checker = Checker::new(self.submission(lang)?, &settings, lang);
                (self.check(checker, settings.stage)?, None)
            }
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
            next_in_full: (learner.as_ref()).and_then(|project| what_follows(project, &result)),
        };
        report::print(&match self.format {
            Format::Text => terminal::render(&report),
            Format::Json => json::render(&report),
            Format::Junit => junit::render(&report),
            Format::Gradescope => gradescope::render(&report),
        })?;
        if let Some(file) = &self.sgf {
            save_lost_game(&result.outcome, file, report.lang)?;
        }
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

    fn submission(&self, lang: Lang) -> Result<Submission> {
        Ok(match (&self.transcript, &self.path) {
            (Some(file), _) => Submission::Pasted(pasted::read_file(file, lang)?),
            (_, Some(path)) => Submission::Path(path.clone()),
            _ if self.command.is_empty() => Submission::Path(".".into()),
            _ => Submission::Command(self.command.clone()),
        })
    }

    fn check(&self, mut checker: Checker, step: Option<&'static Step>) -> Result<StageResult> {
        match step {
            // Only a score needs the other stages.
            _ if self.format == Format::Gradescope => checker.check_for_a_score(),
            Some(step) => Ok(StageResult::only(checker.check(step)?)),
            None => checker.find_stage(),
        }
    }

    /// Checks the learner's task, or the step that they name, and records a pass.
    fn check_learner(&self, project: &mut Project) -> Result<StageResult> {
        let Some(step) = project.settings.stage else {
            let status = project.advance()?;
            if self.format == Format::Gradescope && !status.passes() {
                project.settings.stage = Some(status.outcome.stage);
                return project.checker().check_for_a_score();
            }
            return Ok(StageResult {
                next: status.has_moved_on().then_some(status.progress.task),
                ..StageResult::only(status.outcome)
            });
        };
        let mut result = self.check(project.checker(), Some(step))?;
        if result.outcome.verdict() == Verdict::Pass {
            match project.record_pass(step) {
                Ok(next) => result.next = next,
                Err(error) => project.notes.push(format!("{error:#}")),
            }
        }
        Ok(result)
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

/// The learner's project that `nimm check` without a path stands in.
///
/// A folder without a progress file is left alone: it may be a student's, on an instructor's
/// computer.
fn learner_here(settings: &Settings, language: LangOption) -> Result<Option<Project>> {
    let here = env::current_dir()?;
    let (requested, usual) = (language.requested(), language.choose());
    let open = |folder| Project::open(Some(folder), settings.clone(), requested, usual);
    learner::folder_with_progress(&here).map(open).transpose()
}

/// What a learner is told after a pass: the next task, or that there is none.
fn what_follows(project: &Project, result: &StageResult) -> Option<String> {
    if let Some(next) = result.next {
        return Some(text::wrap(&next_task(project, next), COLUMNS));
    }
    let progress = project.recorded().ok()??;
    let has_passed = result.outcome.verdict() == Verdict::Pass;
    let is_done = has_passed && project.still_to_do(&progress).is_none();
    is_done.then(|| all_done(project.lang()).into())
}

fn save_lost_game(outcome: &Outcome, file: &Path, lang: Lang) -> Result<()> {
    if outcome.stage.kind() != Kind::Ladder {
        bail!(phrase!(lang,
            tr: "--sgf yalnızca merdivendeki bir oyunu kaydeder; hiçbir şey yazılmadı. --stage ladder ekleyin.",
            en: "--sgf saves only a game of the ladder, so nothing was written. Add --stage ladder."));
    }
    let name = text::plain(&file.to_string_lossy());
    let message = match outcome.climb.as_ref().and_then(|climb| climb.lost.as_ref()) {
        Some(game) => {
            files::write_whole(file, sgf::write(&game.record).as_bytes(), lang)?;
            phrase!(lang, tr: "Yazıldı: {name}", en: "Wrote {name}")
        }
        None => phrase!(lang,
            tr: "Kaybedilen bir oyun yok; {name} yazılmadı.",
            en: "No game was lost, so {name} was not written."),
    };
    let _ = writeln!(io::stderr(), "{message}");
    Ok(())
}

/// A student who uploads no program is told so. A missing compiler must not become their zero.
fn report_unchecked(skipped: &Skipped, lang: Lang) -> Result<ExitCode> {
    if skipped.reason == SkipReason::Machine {
        bail!(skipped.message.clone());
    }
    report::print(&gradescope::unchecked(&skipped.message, lang))?;
    Ok(ExitCode::FAILURE)
}
