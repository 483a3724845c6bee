//! A learner's program, the folder that it lives in, and the language that they work in.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use nimm::{Lang, phrase};

use super::progress::Progress;
use super::progress_file::{self, ProgressFile};
use super::status::{self, Scope, Status};
use crate::check::{Checker, Settings};
use crate::submission::{Language, Submission};
use crate::{course, files, text};

/// What the progress file calls a Cargo project.
pub const PROJECT: &str = ".";
pub const MAIN: &str = "src/main.rs";

pub struct Project {
    pub folder: PathBuf,
    /// A file in the folder, or [`PROJECT`].
    program: PathBuf,
    pub settings: Settings,
    /// Asked for by the flag or the environment.
    requested: Option<Lang>,
    /// From the progress file, or else from what the program prints.
    own: Option<Lang>,
    usual: Lang,
}

impl Project {
    pub fn open(
        path: Option<&Path>,
        mut settings: Settings,
        requested: Option<Lang>,
        usual: Lang,
    ) -> Result<Project> {
        let (folder, program) = locate(path.unwrap_or(Path::new(".")), usual)?;
        settings.verify(usual)?;
        // Shared with `cargo run`, so that each dependency is built once.
        settings.run.build_cache = Some(folder.join("target"));
        Ok(Project {
            own: ProgressFile::load(&folder, usual)?.lang,
            folder,
            program,
            settings,
            requested,
            usual,
        })
    }

    pub fn lang(&self) -> Lang {
        self.requested.or(self.own).unwrap_or(self.usual)
    }

    pub fn own_lang(&self) -> Option<Lang> {
        self.own
    }

    pub fn is_project(&self) -> bool {
        self.program == Path::new(PROJECT)
    }

    /// The file that the learner edits, as seen from the folder.
    pub fn source(&self) -> &Path {
        if self.is_project() {
            Path::new(MAIN)
        } else {
            &self.program
        }
    }

    pub fn source_name(&self) -> String {
        text::plain(&self.source().to_string_lossy())
    }

    pub fn read_source(&self) -> Result<String> {
        files::read_text(&self.folder.join(self.source()), self.lang())
    }

    /// Whether the learner has yet to write anything.
    pub fn is_untouched(&self) -> bool {
        let is_starter =
            |code: String| code.trim().is_empty() || code == course::starter(self.lang());
        self.read_source().is_ok_and(is_starter)
    }

    pub fn is_rust(&self) -> bool {
        Language::of(self.source()) == Some(Language::Rust)
    }

    /// Builds and checks the program. The progress is read again, as another terminal may change it.
    pub fn status(&mut self, scope: Scope) -> Result<Status> {
        let mut file = ProgressFile::load(&self.folder, self.lang())?;
        let known = file.programs.remove(&*self.program.to_string_lossy());
        let submission = Submission::Path(self.folder.join(&self.program));
        let mut checker = Checker::open(&submission, &self.settings, self.lang())?;
        let status = status::find(&mut checker, known, self.settings.stage, scope)?;
        self.own = self.own.or(status.outcome.spoken);
        Ok(status)
    }

    /// Writes the progress file, if that would change it.
    pub fn remember(&self, progress: &Progress) -> Result<()> {
        let before = ProgressFile::load(&self.folder, self.lang())?;
        let name = self.program.to_string_lossy().into_owned();
        let mut file = before.clone();
        file.lang = file.lang.or(self.own);
        file.latest = Some(name.clone());
        file.programs.insert(name, progress.clone());
        if file != before {
            file.save(&self.folder, self.lang())?;
        }
        Ok(())
    }
}

/// This folder, or the Cargo project around it, if a progress file lies there.
pub fn folder_with_progress(here: &Path) -> Option<&Path> {
    let folder = project_around(here).unwrap_or(here);
    folder.join(progress_file::FILE).exists().then_some(folder)
}

/// The Cargo project that this path belongs to: as its folder, its manifest or a part of `src`.
fn project_around(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| {
        let is_part = path == *folder
            || path == folder.join("Cargo.toml")
            || path.starts_with(folder.join("src"));
        is_part && folder.join("Cargo.toml").is_file() && folder.join(MAIN).is_file()
    })
}

/// The folder that holds the progress file, and the program in it.
fn locate(path: &Path, lang: Lang) -> Result<(PathBuf, PathBuf)> {
    let (full, name) = (std::path::absolute(path)?, path.display());
    if !full.exists() {
        bail!(phrase!(lang,
            tr: "{name} diye bir dosya ya da klasör yok. Adını kontrol edin; yeni bir dosyaysa önce kaydedin.",
            en: "There is no file or folder {name}. Check its name, or save it first if it is new."));
    }
    let is_other_language = Language::of(&full).is_some_and(|found| found != Language::Rust);
    if let Some(project) = project_around(&full).filter(|_| !is_other_language) {
        return Ok((project.into(), PROJECT.into()));
    }
    if let (true, Some(folder), Some(file)) = (is_source(&full), full.parent(), full.file_name()) {
        return Ok((folder.into(), file.into()));
    }

    let entries = fs::read_dir(&full).into_iter().flatten().flatten();
    let sources = entries.filter(|entry| is_source(&entry.path()));
    let mut sources: Vec<PathBuf> = sources.map(|entry| entry.file_name().into()).collect();
    if sources.len() > 1 {
        let latest = ProgressFile::load(&full, lang)?.latest.map(PathBuf::from);
        sources.retain(|source| Some(source) == latest.as_ref());
    }
    let name = full.display();
    match sources.pop() {
        Some(source) => Ok((full, source)),
        None => bail!(phrase!(lang,
            tr: "{name} içinde programınız bulunamadı. Projenizin klasörüne geçin (cd my-nimm), bir proje başlatın (nimm new my-nimm) ya da dosyanızı belirtin (nimm watch nimm.py).",
            en: "Cannot tell which program in {name} is yours. Go to your project (cd my-nimm), start one (nimm new my-nimm), or name your file (nimm watch nimm.py).")),
    }
}

/// Whether this is source code, and not an editor's hidden copy of some.
pub fn is_source(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Language::of(path).is_some() && !name.starts_with('.') && path.is_file()
}
