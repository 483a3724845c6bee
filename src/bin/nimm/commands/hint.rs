//! `nimm hint`.

use anyhow::Result;

use crate::learner::{Hints, Project, Scope, Status};
use crate::report::learner::{COLUMNS, hint};
use crate::{report, text};

pub fn run(mut project: Project) -> Result<()> {
    let mut status = project.status(Scope::WholeCourse)?;
    let subject = hint::subject(&status.outcome, project.lang());
    let hints = next(&project, &mut status);
    report::print(&text::wrap(&format!("{subject}\n\n{hints}"), COLUMNS))
}

/// The hints so far, and one more. They are shown even if the progress cannot be saved.
pub fn next(project: &Project, status: &mut Status) -> String {
    let hints = Hints::next(status, project.lang());
    let mut page = hint::list(hints.as_ref(), project.lang());
    if hints.is_some()
        && let Err(error) = project.remember(&status.progress)
    {
        page += &(report::error(&error) + "\n");
    }
    page
}
