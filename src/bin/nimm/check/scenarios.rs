//! The games that a stage is checked with: ours, or those that an instructor recorded.

use std::path::Path;

use anyhow::{Result, bail};
use nimm::{Lang, phrase};

use crate::course::{Recording, Scenario, ScenarioRun, Step};
use crate::referee::{self, Level, PassCriteria, ScenarioResult};

pub struct Scenarios {
    /// The games that have snapshots.
    pub known: Vec<Scenario>,
    pub use_referee: bool,
}

impl Scenarios {
    /// A stage that the instructor has not recorded keeps our snapshots.
    pub fn of(stage: &Step, recordings: Option<&Path>, lang: Lang) -> Result<Scenarios> {
        let path = recordings.map(|folder| Recording::path(folder, stage));
        let Some(path) = path.filter(|path| path.exists()) else {
            return Ok(Scenarios {
                known: stage.snapshot_scenarios(),
                use_referee: true,
            });
        };
        let known = Recording::load(&path, stage, lang)?.games;
        let use_referee = referee_objects(&known, lang).is_none();
        Ok(Scenarios { known, use_referee })
    }

    pub fn games(&self, stage: &Step, non_numbers: bool) -> Vec<Scenario> {
        let mut extra = stage.referee_scenarios(non_numbers);
        extra.retain(|game| {
            self.use_referee && self.known.iter().all(|known| known.name != game.name)
        });
        [self.known.clone(), extra].concat()
    }
}

/// The first recorded game in which the referee finds a mistake.
pub fn referee_objects(recorded: &[Scenario], lang: Lang) -> Option<ScenarioResult> {
    let as_played = |game: &Scenario| ScenarioRun {
        scenario: game.clone(),
        opening: game.setup.opening.len(),
        transcript: game.snapshots[0].clone(),
    };
    let criteria = PassCriteria {
        known: recorded,
        required: Level::Rules,
        lang,
        use_referee: true,
    };
    let games: Vec<ScenarioRun> = recorded.iter().map(as_played).collect();
    referee::judge(&games, &criteria)
        .into_iter()
        .find(|game| game.finding.is_some())
}

/// Fails unless the folder holds a sound recording of the stage, or without one, of any stage.
pub fn require_recording(folder: &Path, stage: Option<&Step>, lang: Lang) -> Result<()> {
    let stages = stage.map_or(Step::numbered(), std::slice::from_ref);
    let mut found = false;
    for stage in stages {
        let path = Recording::path(folder, stage);
        if path.exists() {
            Recording::load(&path, stage, lang)?;
            found = true;
        }
    }
    if !found {
        let (folder, name) = (folder.display(), stage.map_or("4", |stage| stage.name));
        bail!(phrase!(lang,
            tr: "{folder} klasöründe bu aşamanın kaydı yok. Önce: nimm record --stage {name} --out {folder} -- KOMUT",
            en: "{folder} holds no recording of this stage. Make one: nimm record --stage {name} --out {folder} -- COMMAND"));
    }
    Ok(())
}
