//! An instructor's own snapshots: one JSON file for each stage, in a folder of their choice.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use nimm::{Lang, phrase};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Scenario, Step};
use crate::transcript::{Ending, Transcript};
use crate::{files, text};

/// Recordings are kept for years: a change of layout needs a new number, and a reader for this one.
const FORMAT: u64 = 1;

/// The games of one stage, each with the one transcript that counts as exact.
pub struct Recording {
    pub games: Vec<Scenario>,
}

#[derive(Serialize, Deserialize)]
struct StoredRecording {
    format: u64,
    games: Vec<StoredGame>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    name: String,
    printed: Vec<String>,
    typed: Vec<String>,
}

impl Recording {
    pub fn path(folder: &Path, stage: &Step) -> PathBuf {
        folder.join(format!("{}.json", stage.id()))
    }

    pub fn save(&self, path: &Path, lang: Lang) -> Result<()> {
        let stored = StoredRecording {
            format: FORMAT,
            games: self.games.iter().map(StoredGame::of).collect(),
        };
        files::write_whole(path, text::to_json(&stored).as_bytes(), lang)
    }

    pub fn load(path: &Path, stage: &Step, lang: Lang) -> Result<Recording> {
        let name = path.display();
        let damaged = || {
            phrase!(lang,
                tr: "{name} bozuk. `nimm record` ile yeniden kaydedin",
                en: "{name} is damaged. Make it again with `nimm record`")
        };
        let file: Value =
            serde_json::from_str(&files::read_text(path, lang)?).with_context(damaged)?;
        // The number comes first, because a later format may have any layout.
        if file["format"].as_u64().with_context(damaged)? > FORMAT {
            bail!(phrase!(lang,
                tr: "{name} daha yeni bir nimm ile kaydedilmiş. nimm'i güncelleyin.",
                en: "{name} was recorded by a newer nimm. Update nimm."));
        }
        let stored = StoredRecording::deserialize(file).ok();
        let games = stored.and_then(|stored| stored.into_scenarios(stage));
        Ok(Recording {
            games: games.with_context(damaged)?,
        })
    }
}

impl StoredRecording {
    /// `None` unless there are games, and each one fits the stage.
    fn into_scenarios(self, stage: &Step) -> Option<Vec<Scenario>> {
        if self.games.is_empty() {
            return None;
        }
        let games = self.games.into_iter();
        games.map(|game| game.into_scenario(stage)).collect()
    }
}

impl StoredGame {
    fn of(scenario: &Scenario) -> StoredGame {
        let snapshot = &scenario.snapshots[0];
        StoredGame {
            name: scenario.name.clone(),
            printed: snapshot.printed.clone(),
            typed: snapshot.typed.clone(),
        }
    }

    fn into_scenario(self, stage: &Step) -> Option<Scenario> {
        if self.printed.len() != self.typed.len() + 1 {
            return None;
        }
        let snapshot = Transcript {
            printed: self.printed,
            typed: self.typed.clone(),
            ending: Ending::Finished,
        };
        stage.scenario(&self.name, &self.typed, vec![snapshot])
    }
}
