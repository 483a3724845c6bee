//! The file in a learner's folder that remembers their progress. Every version must open for ever.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail};
use nimm::{Lang, phrase};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::progress::Progress;
use crate::course::Stage;
use crate::{files, text};

pub const FILE: &str = "nimm-progress.json";
const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProgressFile {
    pub lang: Option<Lang>,
    /// The program that was worked on last.
    pub latest: Option<String>,
    /// By file name. A Cargo project is called `.`.
    pub programs: BTreeMap<String, Progress>,
}

/// The file as it is stored. A part that is damaged is lost, and the other parts are still read.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredFile {
    #[serde(deserialize_with = "or_default")]
    lang: Option<String>,
    #[serde(deserialize_with = "or_default")]
    latest: Option<String>,
    #[serde(deserialize_with = "or_default")]
    programs: BTreeMap<String, MaybeProgress>,
    #[serde(deserialize_with = "or_default")]
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct MaybeProgress(#[serde(deserialize_with = "or_default")] Option<StoredProgress>);

#[derive(Serialize, Deserialize)]
struct StoredProgress {
    #[serde(default, deserialize_with = "or_default")]
    hints: StoredHints,
    passed: Vec<String>,
    stage: String,
}

#[derive(Default, Serialize, Deserialize)]
struct StoredHints {
    shown: usize,
    topic: String,
}

fn or_default<'de, D, T>(json: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: DeserializeOwned + Default,
{
    Ok(T::deserialize(Value::deserialize(json)?).unwrap_or_default())
}

impl ProgressFile {
    /// A lost or damaged file counts as an empty one. Only one from a later release is an error,
    /// since writing over it would lose what we cannot read.
    pub fn load(folder: &Path, lang: Lang) -> Result<ProgressFile> {
        let path = folder.join(FILE);
        let text = files::read_text(&path, lang).unwrap_or_default();
        let stored: StoredFile = serde_json::from_str(&text).unwrap_or_default();
        if stored.version > VERSION {
            let path = path.display();
            bail!(phrase!(lang,
                tr: "{path} dosyasını daha yeni bir nimm yazmış. nimm'i güncelleyin ya da dosyayı silin; silerseniz ilerlemeniz kodunuzdan yeniden bulunur.",
                en: "{path} was written by a newer nimm. Update nimm, or delete the file to have your progress rebuilt from your code."));
        }
        let is_named = |lang: &Lang| stored.lang.as_deref() == Some(lang.code());
        let read = |(name, progress): (String, MaybeProgress)| Some((name, progress.0?.read()?));
        Ok(ProgressFile {
            lang: Lang::BOTH.into_iter().find(is_named),
            latest: stored.latest,
            programs: stored.programs.into_iter().filter_map(read).collect(),
        })
    }

    pub fn save(&self, folder: &Path, lang: Lang) -> Result<()> {
        let store = |(name, progress): (&String, &Progress)| {
            (
                name.clone(),
                MaybeProgress(Some(StoredProgress::of(progress))),
            )
        };
        let stored = StoredFile {
            lang: self.lang.map(|lang| lang.code().into()),
            latest: self.latest.clone(),
            programs: self.programs.iter().map(store).collect(),
            version: VERSION,
        };
        files::write_whole(&folder.join(FILE), text::to_json(&stored).as_bytes(), lang)
    }
}

impl StoredProgress {
    fn of(progress: &Progress) -> StoredProgress {
        StoredProgress {
            hints: StoredHints {
                shown: progress.hints_shown,
                topic: progress.hint_topic.clone(),
            },
            passed: progress
                .passed
                .iter()
                .map(|stage| stage.name.into())
                .collect(),
            stage: progress.stage.name.into(),
        }
    }

    fn read(self) -> Option<Progress> {
        let passed = self.passed.iter().filter_map(|name| Stage::named(name));
        Some(Progress {
            stage: Stage::named(&self.stage)?,
            passed: passed.collect(),
            hint_topic: self.hints.topic,
            hints_shown: self.hints.shown,
        })
    }
}
