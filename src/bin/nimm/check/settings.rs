//! What a check is told: the stage, the level that passes, and how to run the program.

use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Context, Result, bail};
use nimm::{Lang, phrase};

use super::ladder::Spectator;
use crate::course::{HouseRules, Recording, Step};
use crate::referee::Level;
use crate::submission::{self, RunConfig};

#[derive(Clone, Debug)]
pub struct Settings {
    /// Without one, the check finds the stage that the program attempts.
    pub stage: Option<&'static Step>,
    /// The extensions among which each student chose one. `stage` is then the first of them.
    pub any_of: Vec<&'static Step>,
    pub required: Level,
    pub rules: HouseRules,
    /// The folder of the instructor's recordings.
    pub snapshots: Option<PathBuf>,
    /// Whether answers that are no numbers are typed too.
    pub non_numbers: bool,
    /// Whether pasted output is too little for a score.
    pub needs_code: bool,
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
            any_of: Vec::new(),
            required: Level::Text,
            rules: HouseRules::default(),
            snapshots: None,
            non_numbers: false,
            needs_code: false,
            answers: Vec::new(),
            run: RunConfig::default(),
            spectator: None,
        }
    }
}

impl Settings {
    /// Finds the instructor's own mistakes once, before any student is blamed for them, and takes
    /// the rules and the answers from their recording.
    pub fn prepare(&mut self, lang: Lang) -> Result<()> {
        if let Some(folder) = &self.snapshots {
            let recording = self.recording_in(folder, lang)?;
            if !self.rules.agrees_with(recording.rules) {
                let (folder, flags) = (folder.display(), recording.rules.flags().join(" "));
                bail!(phrase!(lang,
                    tr: "{folder} içindeki kayıt başka kurallarla yapılmış: {flags}. Kural seçeneklerinizi çıkarın ya da yeniden kaydedin.",
                    en: "The recording in {folder} has other rules: {flags}. Leave out your flags for the rules, or record again."));
            }
            self.rules = self.rules.or(recording.rules);
            if self.answers.is_empty() {
                self.answers = recording.answers;
            }
        }
        submission::try_wrapper(&self.run, lang)
    }

    /// That of the stage, or without one, of the last of the four that has one.
    fn recording_in(&self, folder: &Path, lang: Lang) -> Result<Recording> {
        let mut last = None;
        for stage in self.stage.map_or(Step::numbered(), slice::from_ref) {
            last = Recording::load(folder, stage, lang)?.or(last);
        }
        let (folder, name) = (folder.display(), self.stage.map_or("4", |stage| stage.name));
        last.with_context(|| phrase!(lang,
            tr: "{folder} klasöründe bu aşamanın kaydı yok. Önce: nimm record --stage {name} --out {folder} DOSYA",
            en: "{folder} holds no recording of this stage. Make one: nimm record --stage {name} --out {folder} FILE"))
    }
}
