//! `nimm hint`.

use anyhow::Result;

use crate::learner::{Project, Status};
use crate::report::learner::{COLUMNS, hint, notes};
use crate::{report, text};

pub fn run(mut project: Project) -> Result<()> {
    let mut status = match project.settings.stage {
        // A hint for another step moves nobody.
        Some(_) => project.look()?,
        None => first_failure(&mut project)?,
    };
    let hints = project.next_hints(&mut status);
    let page = hint::page(&status.outcome, hints.as_ref(), project.lang());
    report::print(&text::wrap(&(page + &notes(&mut project)), COLUMNS))
}

/// Moves on past every step that passes.
pub fn first_failure(project: &mut Project) -> Result<Status> {
    loop {
        let status = project.advance()?;
        let task = project.recorded()?.map(|progress| progress.task);
        if !status.has_moved_on() || task != Some(status.progress.task) {
            return Ok(status);
        }
    }
}
