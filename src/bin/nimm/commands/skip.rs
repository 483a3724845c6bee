//! `nimm skip`.

use anyhow::Result;

use crate::learner::Project;
use crate::report::learner::{COLUMNS, change, notes};
use crate::{report, text};

pub fn run(mut project: Project) -> Result<()> {
    let skipped = project.skip()?;
    let page = notes(&mut project) + &change::skipped(&project, &skipped);
    report::print(&text::wrap(&page, COLUMNS))
}
