//! Notices saves by reading the files again and again.
//!
//! The system could tell us of changes instead, but it stays silent on network drives and under
//! WSL, and loses sight of a file that an editor replaces. A learner's files are few and small.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::{DirEntry, WalkDir};

use super::locate::is_source;
use super::project::Project;
use crate::course::steps;
use crate::submission::Language;

const DEEPEST_FILE: usize = 9;
const MOST_FILES: usize = 200;
/// Past this, only the file's date shows a change.
const MOST_BYTES: u64 = 1 << 20;

/// The program's files at one moment. We keep the contents, since some systems round a file's
/// date, and the dates, since a change may be undone before we look.
#[derive(Default, PartialEq, Eq)]
pub struct Sources(BTreeMap<PathBuf, (Vec<u8>, Option<SystemTime>)>);

impl Sources {
    pub fn read(project: &Project) -> Sources {
        let (folder, mut sources) = (&project.folder, Sources::default());
        let main = project.source(&steps()[0]);
        let language = Language::of(main);
        sources.add(&folder.join(main));
        if project.is_project() {
            sources.add(&folder.join("Cargo.toml"));
            sources.add_folder(&folder.join("src"), language, DEEPEST_FILE);
            sources.add_folder(&folder.join("tests"), language, DEEPEST_FILE);
        } else {
            sources.add_folder(folder, language, 1);
        }
        sources
    }

    /// Takes in the files that we wrote ourselves, which are no saves.
    pub fn add_own_writes(&mut self, project: &mut Project) {
        for path in project.written.drain(..) {
            self.add(&path);
        }
    }

    fn add(&mut self, path: &Path) {
        // A file that is missing in the middle of a save will be back for the next look.
        let Ok(file) = File::open(path) else { return };
        let date = file.metadata().and_then(|facts| facts.modified()).ok();
        let mut contents = Vec::new();
        if file.take(MOST_BYTES).read_to_end(&mut contents).is_ok() {
            self.0.insert(path.into(), (contents, date));
        }
    }

    fn add_folder(&mut self, folder: &Path, language: Option<Language>, depth: usize) {
        let entries = WalkDir::new(folder).max_depth(depth).into_iter().flatten();
        let paths = entries.map(DirEntry::into_path);
        let sources = paths.filter(|path| Language::of(path) == language && is_source(path));
        for path in sources.take(MOST_FILES) {
            self.add(&path);
        }
    }
}
