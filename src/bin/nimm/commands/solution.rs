//! `nimm solution`.

use anyhow::Result;

use crate::learner::{Project, Scope};
use crate::report::{self, learner::solution};

pub fn run(mut project: Project) -> Result<()> {
    let stage = match project.settings.stage {
        Some(stage) => stage,
        None => project.status(Scope::WholeCourse)?.outcome.stage,
    };
    report::print(&solution::page(&project, stage)?)
}
