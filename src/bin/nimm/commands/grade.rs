//! `nimm grade`.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;

use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use nimm::console::whole_number;
use nimm::{Lang, phrase};

use super::options::{Extensions, Options, extensions, part, points};
use crate::check::Settings;
use crate::check::score::Points;
use crate::class::sheets::Gradebook;
use crate::class::sheets::answers::{self, Answers};
use crate::class::sheets::overrides::{self, Overrides};
use crate::class::{self, Class, Grader, Roster, Summary};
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
    /// Each student chose one of these extensions, such as take-three,go-again
    #[arg(long, value_name = "NAMES", value_parser = extensions, conflicts_with_all = ["stage", "part"])]
    any_of: Option<Extensions>,
    /// The site's own sheet: Moodle's grading worksheet, or Canvas's gradebook
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The assignment's column in Canvas's gradebook
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Write that sheet to this file, filled in
    #[arg(long, value_name = "FILE", requires = "gradebook")]
    upload: Option<PathBuf>,
    /// A CSV of your own decisions: on each line a student's name or id, a score and a comment
    #[arg(long, value_name = "FILE")]
    overrides: Option<PathBuf>,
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
    /// Write those pages to this zip, named as the site takes them back
    #[arg(long, value_name = "FILE")]
    feedback_zip: Option<PathBuf>,
    /// The score of a pass [default: the gradebook's maximum, or 100]
    #[arg(long, value_name = "N", value_parser = points)]
    points: Option<Points>,
    /// Give no score for pasted output alone
    #[arg(long)]
    require_code: bool,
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
        let (settings, part) = self.assignment(lang)?;
        let outputs = self.outputs();
        let sheets = [&self.answers_file, &self.gradebook, &self.overrides];
        let inputs = sheets.into_iter().chain([&settings.snapshots]).flatten();
        let inputs: Vec<&Path> = inputs.chain([&self.path]).map(PathBuf::as_path).collect();
        let own_files = outputs.prepare(&inputs, lang)?;

        let read = |file: &PathBuf| Gradebook::read(file, self.column.as_deref(), lang);
        let gradebook = self.gradebook.as_ref().map(read).transpose()?;
        let points = self.points(gradebook.as_ref(), lang)?;
        let (download, works) = class::open(&self.path, &own_files, lang)?;
        let roster = Roster::new(works, gradebook.as_ref(), lang);
        let answers = self.answers(&roster, lang)?;
        let overrides = self.overrides(&roster, points, lang)?;

        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let grader = Grader {
            download: &download,
            works: &roster.works,
            answers: &answers,
            settings: &settings,
            part,
            lang,
        };
        let summaries = grade_with_progress(&grader, self.jobs.map_or_else(cores, usize::from))?;
        let class = Class {
            rows: class::rows(roster, summaries, overrides, points, lang),
            settings,
            part,
            points,
            gradebook,
            lang,
        };
        hand_over(&class, &outputs)
    }

    /// How each student is checked, and the part whose every step is graded.
    fn assignment(&self, lang: Lang) -> Result<(Settings, Option<&'static Part>)> {
        let (mut settings, mut part) = (self.options.settings(), self.part);
        // The four stages are one program, and the last stage's score counts all of them.
        if part
            .take_if(|it| it.steps().all(Step::is_numbered))
            .is_some()
        {
            settings.stage = Some(Step::last_stage());
        }
        if let Some(Extensions(choices)) = &self.any_of {
            (settings.stage, settings.any_of) = (choices.first().copied(), choices.clone());
        }
        settings.needs_code = self.require_code;
        settings.run.shares_the_machine = true;
        settings.prepare(lang)?;
        Ok((settings, part))
    }

    fn points(&self, gradebook: Option<&Gradebook>, lang: Lang) -> Result<Points> {
        let (None, Some(gradebook)) = (self.points, gradebook) else {
            return Ok(self.points.unwrap_or_default());
        };
        gradebook.maximum.map(Points).with_context(|| phrase!(lang,
            tr: "Not defterinde bu ödevin en yüksek notu yok. Ödevi sitede puanla notlandırılacak biçimde ayarlayıp dosyayı yeniden indirin ya da --points verin.",
            en: "The gradebook has no maximum grade for this assignment. Set the assignment to be graded in points and download the sheet again, or give --points."))
    }

    fn answers(&self, roster: &Roster, lang: Lang) -> Result<Answers> {
        let Some(file) = &self.answers_file else {
            return Ok(Answers::default());
        };
        let answers = answers::read(file, &roster.students, lang)?;
        if !answers.left_out.is_empty() {
            let (name, columns) = (file.display(), answers.left_out.join(", "));
            say(&phrase!(lang,
                tr: "{name} içindeki şu sütunlar programlara yazılmaz: {columns}. Yanıt içeriyorlarsa başlıklarını \"yanıt\" yapın.",
                en: "These columns of {name} are not typed: {columns}. If they hold answers, give them the heading \"answer\"."));
        }
        Ok(answers)
    }

    fn overrides(&self, roster: &Roster, points: Points, lang: Lang) -> Result<Overrides> {
        let Some(file) = &self.overrides else {
            return Ok(Overrides::default());
        };
        let overrides = overrides::read(file, &roster.students, points, lang)?;
        if !overrides.left_out.is_empty() {
            let (name, columns) = (file.display(), overrides.left_out.join(", "));
            say(&phrase!(lang,
                tr: "{name} içindeki şu sütunlar kullanılmaz: {columns}. Öğrenciler yalnızca \"yorum\" sütununu görür.",
                en: "These columns of {name} are not used: {columns}. Students see only the column \"comment\"."));
        }
        Ok(overrides)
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
            upload: self.upload.clone(),
            feedback: self.feedback.clone(),
            feedback_zip: self.feedback_zip.clone(),
        }
    }
}

fn grade_with_progress(grader: &Grader, jobs: usize) -> Result<Vec<Summary>> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed_precise}")?;
    let progress = ProgressBar::new(grader.works.len() as u64).with_style(style);
    progress.tick();
    let summaries = grader.summaries(jobs, || progress.inc(1));
    progress.finish_and_clear();
    Ok(summaries)
}

/// Writes and prints all that can be, and only then fails on what could not.
fn hand_over(class: &Class, outputs: &Outputs) -> Result<ExitCode> {
    let written = outputs.write(class);
    let printed = report::print(&table::render(class));
    let mut faults: Vec<String> = Vec::new();
    for result in written {
        match result {
            Ok(lines) => say(&lines.join("\n")),
            Err(error) => faults.push(format!("{error:#}")),
        }
    }
    faults.extend(printed.err().map(|error| error.to_string()));
    faults.extend(class.machine_faults());
    if outputs.upload.is_some() && class.matches_nobody() {
        faults.push(phrase!(class.lang,
            tr: "Hiçbir teslim not defterindeki biriyle eşleşmiyor; yüklenecek dosyada denetimin puanları yok. Çizelge bu ödevin mi? Anonim bir Canvas ödevi hiçbir zaman eşleşmez.",
            en: "None of the work matches anybody in the gradebook, so the upload has no score of the check. Is it this assignment's sheet? An anonymous Canvas assignment never matches."));
    }
    if class.is_unfinished() {
        say(&faults.join("\n"));
        return Ok(ExitCode::from(interrupt::EXIT_CODE));
    } else if !faults.is_empty() {
        bail!(faults.join("\n"));
    }
    Ok(ExitCode::SUCCESS)
}

/// Tells the instructor something that is no part of the table.
fn say(message: &str) {
    for line in text::plain(message).lines() {
        let _ = writeln!(io::stderr(), "{line}");
    }
}
