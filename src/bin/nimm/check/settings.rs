//! What a check is told: the stage, the level that passes, and how to run the program.

use std::path::PathBuf;

use anyhow::Result;
use nimm::Lang;

use super::ladder::Spectator;
use super::scenarios;
use crate::course::Step;
use crate::referee::Level;
use crate::submission::{self, RunConfig};

#[derive(Clone, Debug)]
pub struct Settings {
    /// Without one, the check finds the stage that the program attempts.
    pub stage: Option<&'static Step>,
    pub required: Level,
    /// The folder of the instructor's recordings.
    pub snapshots: Option<PathBuf>,
    /// Whether answers that are no numbers are typed too.
    pub non_numbers: bool,
    /// The lines to type before each game.
    pub answers: Vec<String>,
    pub run: RunConfig,
    /// Who is told of the ladder's games while they are played.
    pub spectator: Option<Spectator>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            stage: None,
            required: Level::Text,
            snapshots: None,
            non_numbers: false,
            answers: Vec::new(),
            run: RunConfig::default(),
            spectator: None,
        }
    }
}

impl Settings {
    /// Finds the instructor's own mistakes once, before any student is blamed for them.
    pub fn verify(&self, lang: Lang) -> Result<()> {
        if let Some(folder) = &self.snapshots {
            scenarios::require_recording(folder, self.stage, lang)?;
        }
        submission::try_wrapper(&self.run, lang)
    }
}
