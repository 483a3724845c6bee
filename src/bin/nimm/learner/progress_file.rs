//! The file in a learner's folder that remembers their progress. Every version must open for ever.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use nimm::{Lang, phrase};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::progress::{HintCount, Mark, Progress};
use crate::course::{Step, steps};
use crate::{files, text};

pub const FILE: &str = "nimm-progress.json";
/// Version 1 is the same, without `skipped`.
const VERSION: u64 = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProgressFile {
    pub lang: Option<Lang>,
    /// The program that was worked on last.
    pub latest: Option<String>,
    /// By file name. A Cargo project is called `.`.
    pub programs: BTreeMap<String, Progress>,
    /// Whether the file holds something that we could not read.
    pub is_damaged: bool,
}

/// The file as it is stored. If one part is damaged, the other parts are still read.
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
    hints: HintCount,
    passed: Vec<String>,
    #[serde(default, deserialize_with = "or_default")]
    skipped: Vec<String>,
    stage: String,
}

fn or_default<'de, D, T>(json: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: DeserializeOwned + Default,
{
    Ok(T::deserialize(Value::deserialize(json)?).unwrap_or_default())
}

impl ProgressFile {
    /// Reads as much as can be read. Only a file from a later release is an error.
    pub fn load(folder: &Path, lang: Lang) -> Result<ProgressFile> {
        let path = folder.join(FILE);
        let text = files::read_text(&path, lang).unwrap_or_default();
        let mut json: Value = serde_json::from_str(&text).unwrap_or_default();
        let stored = StoredFile::deserialize(&json).unwrap_or_default();
        if stored.version > VERSION {
            let path = path.display();
            bail!(phrase!(lang,
                tr: "{path} dosyasını daha yeni bir nimm yazmış. nimm'i güncelleyin ya da dosyayı silin; silerseniz ilerlemeniz kodunuzdan yeniden bulunur.",
                en: "{path} was written by a newer nimm. Update nimm, or delete the file to have your progress rebuilt from your code."));
        }
        let is_named = |lang: &Lang| stored.lang.as_deref() == Some(lang.code());
        let read = |(name, progress): (String, MaybeProgress)| Some((name, progress.0?.read()?));
        let mut file = ProgressFile {
            lang: Lang::BOTH.into_iter().find(is_named),
            latest: stored.latest,
            programs: stored.programs.into_iter().filter_map(read).collect(),
            is_damaged: false,
        };
        if let Some(fields) = json.as_object_mut() {
            fields.remove("version");
        }
        file.is_damaged = path.exists() && !holds(&serde_json::to_value(file.stored())?, &json);
        Ok(file)
    }

    /// A damaged file is first copied, and the copy's path is returned.
    pub fn save(&self, folder: &Path, lang: Lang) -> Result<Option<PathBuf>> {
        let path = folder.join(FILE);
        let kept = self.is_damaged.then(|| files::keep_a_copy(&path, lang));
        let kept = kept.transpose()?;
        files::write_whole(&path, text::to_json(&self.stored()).as_bytes(), lang)?;
        Ok(kept)
    }

    fn stored(&self) -> StoredFile {
        let store = |(name, progress): (&String, &Progress)| {
            let stored = StoredProgress::of(progress);
            (name.clone(), MaybeProgress(Some(stored)))
        };
        StoredFile {
            lang: self.lang.map(|lang| lang.code().into()),
            latest: self.latest.clone(),
            programs: self.programs.iter().map(store).collect(),
            version: VERSION,
        }
    }
}

/// Whether everything in `old` is in `new` too, so that writing `new` over it loses nothing.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            (old.iter()).all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => old.iter().all(|old| new.contains(old)),
        _ => new == old,
    }
}

impl StoredProgress {
    fn of(progress: &Progress) -> StoredProgress {
        let names = |mark| {
            let marked = steps()
                .iter()
                .filter(|step| progress.mark(step) == Some(mark));
            marked.map(|step| step.name.into()).collect()
        };
        StoredProgress {
            hints: progress.hints.clone(),
            passed: names(Mark::Passed),
            skipped: names(Mark::Skipped),
            stage: progress.task.name.into(),
        }
    }

    fn read(self) -> Option<Progress> {
        let mut marks = BTreeMap::new();
        for (names, mark) in [(self.skipped, Mark::Skipped), (self.passed, Mark::Passed)] {
            let known = names.iter().filter_map(|name| Step::named(name));
            marks.extend(known.map(|step| (step.name, mark)));
        }
        Some(Progress {
            task: Step::named(&self.stage)?,
            marks,
            hints: self.hints,
        })
    }
}
