//! `nimm reset`.

use anyhow::Result;

use crate::learner::Project;
use crate::report::learner::{COLUMNS, change, notes};
use crate::{report, text};

pub fn run(mut project: Project) -> Result<()> {
    let reset = project.reset()?;
    let page = notes(&mut project) + &change::reset(&project, &reset);
    report::print(&text::wrap(&page, COLUMNS))
}
