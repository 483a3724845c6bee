//! `nimm list`.

use std::env;
use std::io::{self, Write};

use anyhow::Result;
use nimm::Lang;

use crate::check::Settings;
use crate::learner::{self, Project};
use crate::report;
use crate::report::learner::{list, rebuilt};

pub fn run(json: bool, lang: Lang) -> Result<()> {
    let here = env::current_dir()?;
    let progress = match learner::folder_with_progress(&here) {
        Some(folder) => {
            let project = Project::open(Some(folder), Settings::default(), None, lang)?;
            if project.recorded()?.is_none() {
                let _ = writeln!(io::stderr(), "{}", rebuilt(lang));
            }
            Some(project.known_progress()?)
        }
        None => None,
    };
    let render = if json { list::json } else { list::page };
    report::print(&render(progress.as_ref(), lang))
}
