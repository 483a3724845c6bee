//! A learner's program, the folder that it lives in, and the language that they work in.

use std::path::{Path, PathBuf};

use anyhow::Result;
use nimm::{Lang, phrase};

use super::locate::{PROJECT, folder_with_progress, locate};
use super::progress::Progress;
use super::progress_file::{self, ProgressFile};
use crate::check::{Checker, Settings};
use crate::course::project::MAIN;
use crate::course::{Kind, Step, steps};
use crate::submission::{Language, Submission};
use crate::{files, text};

pub struct Project {
    pub folder: PathBuf,
    /// A file in the folder, or [`PROJECT`].
    program: PathBuf,
    pub settings: Settings,
    /// Asked for by the flag or the environment.
    requested: Option<Lang>,
    /// From the progress file, or else from what the program prints.
    pub(super) own: Option<Lang>,
    usual: Lang,
    /// What the learner has yet to be told.
    pub notes: Vec<String>,
    /// The files that we have written, which the watch must not take for saves.
    pub(super) written: Vec<PathBuf>,
}

/// The language of the learner's folder that `here` lies in.
pub fn saved_lang(here: &Path) -> Option<Lang> {
    let file = ProgressFile::load(folder_with_progress(here)?, Lang::En);
    file.ok()?.lang
}

impl Project {
    pub fn open(
        path: Option<&Path>,
        mut settings: Settings,
        requested: Option<Lang>,
        usual: Lang,
    ) -> Result<Project> {
        let (folder, program) = locate(path.unwrap_or(Path::new(".")), usual)?;
        settings.prepare(usual)?;
        // Apart from the learner's own builds, because ours are of a changed copy.
        settings.run.build_cache = Some(folder.join("target/nimm"));
        Ok(Project {
            own: ProgressFile::load(&folder, usual)?.lang,
            folder,
            program,
            settings,
            requested,
            usual,
            notes: Vec::new(),
            written: Vec::new(),
        })
    }

    pub fn lang(&self) -> Lang {
        self.requested.or(self.own).unwrap_or(self.usual)
    }

    pub fn own_lang(&self) -> Option<Lang> {
        self.own
    }

    /// Whether it is a Cargo project, and not a single file.
    pub fn is_project(&self) -> bool {
        self.program == Path::new(PROJECT)
    }

    pub fn is_rust(&self) -> bool {
        self.is_project() || Language::of(&self.program) == Some(Language::Rust)
    }

    /// The steps that this learner can take. A single file can only be a game.
    pub fn steps(&self) -> impl Iterator<Item = &'static Step> + use<> {
        let is_project = self.is_project();
        (steps().iter()).filter(move |step| is_project || step.is_only_a_game())
    }

    /// The first step that is neither passed nor skipped.
    pub fn still_to_do(&self, progress: &Progress) -> Option<&'static Step> {
        self.steps().find(|step| progress.mark(step).is_none())
    }

    pub(super) fn has(&self, file: &str) -> bool {
        self.folder.join(file).exists()
    }

    /// The file that the learner edits for a step, as seen from the folder.
    ///
    /// A program that has no file of its own is the main program.
    pub fn source<'a>(&'a self, step: &'a Step) -> &'a Path {
        if !self.is_project() {
            &self.program
        } else if step.kind() != Kind::Tests && !self.has(&step.file) {
            Path::new(MAIN)
        } else {
            Path::new(&step.file)
        }
    }

    pub fn source_name(&self, step: &Step) -> String {
        text::plain(&self.source(step).to_string_lossy())
    }

    pub fn read_source(&self, step: &Step) -> Result<String> {
        files::read_text(&self.folder.join(self.source(step)), self.lang())
    }

    pub fn checker(&self) -> Checker<'_> {
        let submission = Submission::Path(self.folder.join(&self.program));
        Checker::new(submission, &self.settings, self.lang())
    }

    /// The progress as the file has it now. Another terminal may change it at any time.
    pub fn recorded(&self) -> Result<Option<Progress>> {
        let mut file = ProgressFile::load(&self.folder, self.lang())?;
        Ok(file.programs.remove(&*self.program.to_string_lossy()))
    }

    /// Writes the progress file, if that would change it.
    pub(super) fn record(&mut self, progress: &Progress) -> Result<()> {
        let lang = self.lang();
        let before = ProgressFile::load(&self.folder, lang)?;
        let name = self.program.to_string_lossy().into_owned();
        let mut file = before.clone();
        file.lang = file.lang.or(self.own);
        file.latest = Some(name.clone());
        file.programs.insert(name, progress.clone());
        if file != before
            && let Some(kept) = file.save(&self.folder, lang)?
        {
            let (file, kept) = (progress_file::FILE, self.short_name(&kept));
            self.notes.push(phrase!(lang,
                tr: "{file} bozuktu. Eski hâli {kept} adıyla saklandı.",
                en: "{file} was damaged. The old one is kept as {kept}."));
        }
        Ok(())
    }

    /// A path as seen from the folder.
    pub(super) fn short_name(&self, path: &Path) -> String {
        let path = path.strip_prefix(&self.folder).unwrap_or(path);
        text::plain(&path.to_string_lossy())
    }
}
