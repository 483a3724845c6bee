//! `nimm solution`.

use anyhow::Result;

use crate::learner::Project;
use crate::report::{self, learner::solution};

pub fn run(mut project: Project) -> Result<()> {
    let step = match project.settings.stage {
        Some(step) => step,
        None => {
            // A step whose file is not there yet has not been reached, and must not be given away.
            let status = project.look()?;
            let (checked, task) = (status.outcome.stage, status.progress.task);
            if project.source(task) == project.source(checked) && task.is_only_a_game() {
                task
            } else {
                checked
            }
        }
    };
    report::print(&solution::page(&project, step)?)
}
