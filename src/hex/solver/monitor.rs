//! Reports progress to the caller, and asks whether to go on.

use super::solution::{Progress, Unknown};

/// Small steps between reports: some milliseconds at most, even on 19×19 in a debug build.
const STEPS_PER_REPORT: u32 = 32;

pub(super) struct Monitor<'a> {
    pub progress: Progress,
    keep_going: &'a mut dyn FnMut(Progress) -> bool,
    steps: u32,
    stopped: bool,
}

impl<'a> Monitor<'a> {
    pub fn new(keep_going: &'a mut dyn FnMut(Progress) -> bool) -> Self {
        Monitor {
            progress: Progress::default(),
            keep_going,
            steps: 0,
            stopped: false,
        }
    }

    /// Counts one small step, and says whether to take another.
    pub fn tick(&mut self) -> bool {
        self.steps += 1;
        if self.steps >= STEPS_PER_REPORT {
            return self.report().is_ok();
        }
        !self.stopped
    }

    pub fn count_position(&mut self) -> Result<(), Unknown> {
        self.progress.positions += 1;
        self.report()
    }

    /// A caller who has said stop is not asked again.
    pub fn report(&mut self) -> Result<(), Unknown> {
        self.steps = 0;
        self.stopped = self.stopped || !(self.keep_going)(self.progress);
        if self.stopped {
            Err(Unknown::Stopped)
        } else {
            Ok(())
        }
    }
}
