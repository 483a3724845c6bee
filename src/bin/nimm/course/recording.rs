//! An instructor's own snapshots: one JSON file for each stage, in a folder of their choice.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use nimm::{Lang, phrase};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{HouseRules, Scenario, ScenarioRun, Setup, Step};
use crate::transcript::{Ending, Transcript};
use crate::{files, text};

/// Recordings are kept for years: a change of layout needs a new number, and a reader for this one.
const FORMAT: u64 = 2;

/// The games of one stage, as an instructor's solution played them.
#[derive(Default, Serialize, Deserialize)]
pub struct Recording {
    format: u64,
    /// Format 1 has none, so its rules are those of the command line.
    pub rules: HouseRules,
    /// The lines that were typed before each game.
    pub answers: Vec<String>,
    /// By the code of their language.
    pub wordings: BTreeMap<String, Vec<RecordedGame>>,
}

#[derive(Deserialize)]
struct Format1 {
    games: Vec<RecordedGame>,
}

#[derive(Serialize, Deserialize)]
pub struct RecordedGame {
    name: String,
    printed: Vec<String>,
    typed: Vec<String>,
}

impl Recording {
    /// The name of a wording in a language that has no word file.
    pub const OTHER_LANGUAGE: &str = "other";

    pub fn new(rules: HouseRules, answers: &[String]) -> Recording {
        Recording {
            format: FORMAT,
            rules,
            answers: answers.to_vec(),
            wordings: BTreeMap::new(),
        }
    }

    pub fn path(folder: &Path, stage: &Step) -> PathBuf {
        folder.join(format!("{}.json", stage.id()))
    }

    pub fn save(&self, path: &Path, lang: Lang) -> Result<()> {
        files::write_whole(path, text::to_json(self).as_bytes(), lang)
    }

    /// `None` if the folder holds no recording of this stage.
    pub fn load(folder: &Path, stage: &Step, lang: Lang) -> Result<Option<Recording>> {
        let path = Recording::path(folder, stage);
        if !path.exists() {
            return Ok(None);
        }
        let name = path.display();
        let damaged = || {
            phrase!(lang,
                tr: "{name} bozuk. Onu silin ve `nimm record` ile yeniden kaydedin",
                en: "{name} is damaged. Delete it, and make it again with `nimm record`")
        };
        let file: Value =
            serde_json::from_str(&files::read_text(&path, lang)?).with_context(damaged)?;
        // The number comes first, because a later format may have any layout.
        let recording = match file["format"].as_u64().with_context(damaged)? {
            ..=1 => Format1::deserialize(file).map(|Format1 { games }| Recording {
                wordings: BTreeMap::from([(Recording::OTHER_LANGUAGE.into(), games)]),
                ..Recording::default()
            }),
            FORMAT => Recording::deserialize(file),
            _ => bail!(phrase!(lang,
                tr: "{name} daha yeni bir nimm ile kaydedilmiş. nimm'i güncelleyin.",
                en: "{name} was recorded by a newer nimm. Update nimm.")),
        };
        let sound = recording.ok().filter(|it| it.fits(stage));
        sound.with_context(damaged).map(Some)
    }

    fn fits(&self, stage: &Step) -> bool {
        let is_whole = |games: &Vec<RecordedGame>| {
            !games.is_empty()
                && games
                    .iter()
                    .all(|game| game.run(&stage.setups, &self.answers).is_some())
        };
        self.rules.is_within_limits()
            && !self.wordings.is_empty()
            && self.wordings.values().all(is_whole)
    }

    /// The games of each wording, each with its own transcript as its snapshot.
    pub fn runs(&self, setups: &[Setup]) -> Vec<Vec<ScenarioRun>> {
        let runs = |games: &Vec<RecordedGame>| {
            games
                .iter()
                .filter_map(|game| game.run(setups, &self.answers))
                .collect()
        };
        self.wordings.values().rev().map(runs).collect()
    }
}

impl RecordedGame {
    pub fn of(run: &ScenarioRun) -> RecordedGame {
        let Transcript { printed, typed, .. } = run.transcript.clone();
        RecordedGame {
            name: run.scenario.name.clone(),
            printed,
            typed,
        }
    }

    pub fn first_words(&self) -> &str {
        &self.printed[0]
    }

    /// `None` unless the game is whole, and begins with the opening of one of the setups.
    fn run(&self, setups: &[Setup], answers: &[String]) -> Option<ScenarioRun> {
        let transcript = Transcript {
            printed: self.printed.clone(),
            typed: self.typed.clone(),
            ending: Ending::Finished,
        };
        let opens = |setup: &Setup| {
            let opening = setup.opening_with(answers, setups);
            Some((
                *setup,
                opening.len(),
                self.typed.strip_prefix(&opening[..])?.to_vec(),
            ))
        };
        let (setup, opening, moves) = setups.iter().find_map(opens)?;
        let scenario = Scenario {
            snapshots: vec![transcript.clone()],
            ..Scenario::new(self.name.clone(), setup, moves)
        };
        (self.printed.len() == self.typed.len() + 1).then_some(ScenarioRun {
            scenario,
            opening,
            transcript,
        })
    }
}
