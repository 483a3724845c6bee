//! `nimm grade`.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use nimm::console::whole_number;
use nimm::{Lang, phrase};

use super::options::{Options, part, points};
use crate::check::score::Points;
use crate::class::answers::{self, Answers};
use crate::class::{Class, Grader, Roster, Row};
use crate::course::{Part, Step};
use crate::report::class::{Dialect, Outputs, table};
use crate::{interrupt, report, text};

#[derive(Debug, clap::Args)]
pub struct Grade {
    /// The class: a folder or a zip, as the course site gives it
    path: PathBuf,
    /// Grade every step of this part of `nimm list`, each for an equal share of the points
    #[arg(long, value_name = "NAME", value_parser = part, conflicts_with_all = ["stage", "required"])]
    part: Option<&'static Part>,
    /// Write a row for each student to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// What separates the CSV's cells; Turkish Excel wants a semicolon
    #[arg(long, default_value = "comma", requires = "csv")]
    separator: Separator,
    /// Write the class's report to this file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write one page for each student to this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// The score of a pass
    #[arg(long, value_name = "N", default_value_t, value_parser = points)]
    points: Points,
    /// A CSV of opening answers: on each line a student's name or id, then what to type
    #[arg(long, value_name = "FILE")]
    answers_file: Option<PathBuf>,
    /// How many students to check at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = whole_number(1_u16, 128))]
    jobs: Option<u16>,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Separator {
    /// With scores such as 87.5
    #[value(alias = ",")]
    Comma,
    /// With scores such as 87,5
    #[value(alias = ";")]
    Semicolon,
}

impl Grade {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let (mut settings, outputs) = (self.options.settings(), self.outputs());
        // The four stages are one program, and the last stage's score counts all of them.
        let mut part = self.part;
        if part
            .take_if(|it| it.steps().all(Step::is_numbered))
            .is_some()
        {
            settings.stage = Step::numbered().last();
        }
        settings.prepare(lang)?;
        let optional = [&self.answers_file, &settings.snapshots];
        let inputs = optional.into_iter().flatten().chain([&self.path]);
        let inputs: Vec<&Path> = inputs.map(PathBuf::as_path).collect();
        let own_files = outputs.prepare(&inputs, lang)?;
        let roster = Roster::open(&self.path, &own_files, lang)?;
        let answers = match &self.answers_file {
            Some(file) => answers::read(file, &roster.students, lang)?,
            None => Answers::new(),
        };

        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let jobs = self.jobs.map_or_else(cores, usize::from);
        settings.run.shares_the_machine = true;
        let grader = Grader {
            roster: &roster,
            answers: &answers,
            settings: &settings,
            part,
            lang,
        };
        let class = Class {
            rows: grade_with_progress(&grader, jobs)?,
            stage: settings.stage,
            part,
            required: settings.required,
            points: self.points,
            lang,
        };
        let written = outputs.write(&class);
        let printed = report::print(&table::render(&class));
        let mut faults: Vec<String> = Vec::new();
        for result in written {
            match result.map(|path| path.display().to_string()) {
                Ok(name) => say(&phrase!(lang, tr: "Yazıldı: {name}", en: "Wrote {name}")),
                Err(error) => faults.push(format!("{error:#}")),
            }
        }
        faults.extend(printed.err().map(|error| error.to_string()));
        faults.extend(class.machine_faults());
        if class.is_unfinished() {
            say(&faults.join("\n"));
            return Ok(ExitCode::from(interrupt::EXIT_CODE));
        } else if !faults.is_empty() {
            bail!(faults.join("\n"));
        }
        Ok(ExitCode::SUCCESS)
    }

    fn outputs(&self) -> Outputs {
        let (delimiter, decimal_mark) = match self.separator {
            Separator::Comma => (b',', "."),
            Separator::Semicolon => (b';', ","),
        };
        Outputs {
            csv: self.csv.clone(),
            dialect: Dialect {
                delimiter,
                decimal_mark,
            },
            html: self.html.clone(),
            feedback: self.feedback.clone(),
        }
    }
}

fn grade_with_progress(grader: &Grader, jobs: usize) -> Result<Vec<Row>> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed_precise}")?;
    let progress = ProgressBar::new(grader.roster.students.len() as u64).with_style(style);
    progress.tick();
    let rows = grader.rows(jobs, || progress.inc(1));
    progress.finish_and_clear();
    Ok(rows)
}

/// Tells the instructor something that is no part of the table.
fn say(message: &str) {
    for line in text::plain(message).lines() {
        let _ = writeln!(io::stderr(), "{line}");
    }
}
