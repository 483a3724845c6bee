//! Finds the project that holds a step's code, and builds that step of it.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::Result;
use nimm::Lang;
use tempfile::TempDir;

use crate::course::project::{self, CRATE, INPUT, LIBRARY, MANIFEST};
use crate::course::{Kind, Step};
use crate::files;
use crate::submission::{Language, Manifest, Plan, Program, RunConfig, diagnostics};

/// A Cargo project: the student's own, or one that we made around their file.
pub struct Project {
    folder: PathBuf,
    made: Option<TempDir>,
}

impl Project {
    /// `None` for a program that stands alone, in any language.
    pub fn find(path: &Path, step: &Step, lang: Lang) -> Result<Option<Project>> {
        let path = path::absolute(path)?;
        let holds_it = |folder: &&Path| {
            let is_the_steps = step.file != project::MAIN && path == folder.join(&step.file);
            let manifest = folder.join("Cargo.toml");
            (path == *folder || path == manifest || is_the_steps) && manifest.is_file()
        };
        if let Some(folder) = path.ancestors().find(holds_it) {
            return Ok(Some(Project {
                folder: folder.into(),
                made: None,
            }));
        }
        if Language::of(&path) != Some(Language::Rust) || !path.is_file() {
            return Ok(None);
        }
        let code = files::read_text(&path, lang)?;
        if step.kind() != Kind::Tests && !code.contains(&format!("{CRATE}::")) {
            return Ok(None);
        }
        Project::around(&code, step, lang).map(Some)
    }

    /// One file was handed in, so our solutions stand in for the steps that it builds on.
    fn around(code: &str, step: &Step, lang: Lang) -> Result<Project> {
        let made = TempDir::with_prefix("nimm-")?;
        let write = |name: &str, text: &str| {
            let path = made.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(made.path()))?;
            fs::write(path, text)
        };
        let (mut manifest, mut library) = (MANIFEST.to_string(), "pub mod input;\n".to_string());
        for other in step.earlier().iter().chain([step]) {
            if let Some(module) = other.module() {
                library += &format!("pub mod {module};\n");
                write(&other.file, &other.solution(lang))?;
            }
            for (name, version) in &other.dependencies {
                let line = format!("{name} = \"{version}\"\n");
                let is_used = other.module().is_some() || code.contains(&format!("{name}::"));
                if is_used && !manifest.contains(&line) {
                    manifest += &line;
                }
            }
        }
        write("Cargo.toml", &manifest)?;
        write(LIBRARY, &library)?;
        write(INPUT, project::input_helper())?;
        write(project::MAIN, "fn main() {}\n")?;
        write(&step.file, code)?;
        Ok(Project {
            folder: made.path().into(),
            made: Some(made),
        })
    }

    pub fn is_made_by_us(&self) -> bool {
        self.made.is_some()
    }

    pub fn has(&self, file: &str) -> bool {
        self.folder.join(file).is_file()
    }

    pub fn read(&self, file: &str, lang: Lang) -> Result<Option<String>> {
        let read = || files::read_text(&self.folder.join(file), lang);
        self.has(file).then(read).transpose()
    }

    /// The inner error is the compiler's message.
    pub fn build(
        &self,
        step: &Step,
        mut plan: Plan,
        config: &RunConfig,
        lang: Lang,
    ) -> Result<Result<Program, String>> {
        let manifest = Manifest::read(&self.folder, lang)?;
        for (_, code) in &mut plan.files {
            *code = code.replace(CRATE, manifest.library().as_deref().unwrap_or(CRATE));
        }
        let built = Program::build(&self.folder, &plan, config, lang)?;
        let error = built.as_ref().err();
        let error = error.and_then(|complaint| diagnostics::first_error(complaint));
        let is_broken =
            |later: &Step| error.is_some_and(|error| diagnostics::points_at(error, &later.file));
        if !step.later().iter().any(is_broken) {
            return Ok(built);
        }

        // Unfinished work on a later step must not fail this one.
        let is_later = |line: &str| {
            let mut modules = step.later().iter().filter_map(Step::module);
            modules.any(|module| project::declares(line, module))
        };
        let library = self.read(LIBRARY, lang)?.unwrap_or_default();
        let lines: Vec<&str> = library.lines().filter(|line| !is_later(line)).collect();
        plan.files.push((LIBRARY.into(), lines.join("\n")));
        // Unless this step's code uses that work, which it now cannot find.
        let misses_it = |complaint: &str| ["E0432", "E0433"].iter().any(|e| complaint.contains(e));
        Ok(match Program::build(&self.folder, &plan, config, lang)? {
            Err(complaint) if misses_it(&complaint) => built,
            alone => alone,
        })
    }
}
