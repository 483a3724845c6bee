//! Plays a stage's games against an instructor's solution, to use them as the snapshots.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use nimm::{Lang, phrase};

use super::live::LiveProgram;
use super::scenarios::referee_objects;
use crate::course::{Recording, Scenario, ScenarioRun, Step};
use crate::referee::ScenarioResult;
use crate::submission::{self, Program, RunConfig};
use crate::text;
use crate::transcript::Ending;

/// A game that the instructor adds.
#[derive(Clone, Debug)]
pub struct OwnGame {
    pub name: String,
    pub typed: Vec<String>,
}

pub struct Recorder<'a> {
    pub stage: &'static Step,
    pub folder: &'a Path,
    pub own_games: &'a [OwnGame],
    /// The lines to type before each game.
    pub answers: &'a [String],
    pub run: RunConfig,
}

/// A recording that has been saved.
pub struct Saved {
    pub path: PathBuf,
    pub games: usize,
    /// The first of its games in which the referee finds a mistake.
    pub objection: Option<ScenarioResult>,
}

impl Recorder<'_> {
    /// Records the program that this command starts.
    pub fn record(&self, command: &[OsString], lang: Lang) -> Result<Saved> {
        if !self.stage.has_snapshots() {
            bail!(phrase!(lang,
                tr: "Bu adımı testler ya da canlı oynayan hakem denetler; kaydedilecek bir şey yok.",
                en: "This step is judged by tests, or by a referee who plays live, so there is nothing to record."));
        }
        submission::try_wrapper(&self.run, lang)?;
        let program = Program::from_command(command, &self.run, lang)?;
        let mut live = LiveProgram::new(program, self.answers);
        let games = self.games(lang)?.into_iter();
        let games = games.map(|game| recorded(live.scripted(self.stage, game)?, lang));
        let recording = Recording {
            games: games.collect::<Result<_>>()?,
        };

        let (folder, path) = (
            self.folder.display(),
            Recording::path(self.folder, self.stage),
        );
        fs::create_dir_all(self.folder).with_context(
            || phrase!(lang, tr: "{folder} oluşturulamadı", en: "Cannot make {folder}"),
        )?;
        recording.save(&path, lang)?;
        Ok(Saved {
            path,
            games: recording.games.len(),
            objection: referee_objects(&recording.games, lang),
        })
    }

    /// Our games, those added by an earlier recording, and those added now.
    fn games(&self, lang: Lang) -> Result<Vec<Scenario>> {
        let stage = self.stage;
        let mut games = [stage.snapshot_scenarios(), stage.referee_scenarios(false)].concat();
        let path = Recording::path(self.folder, stage);
        if path.exists() {
            let mut earlier = Recording::load(&path, stage, lang)?.games;
            earlier.retain(|game| games.iter().all(|ours| ours.name != game.name));
            games.extend(earlier);
        }
        for OwnGame { name, typed } in self.own_games {
            games.retain(|game| game.name != *name);
            games.push(stage.scenario(name, typed, Vec::new()).with_context(|| {
                phrase!(lang,
                    tr: "{name} oyunu, aşamanın açılış sorusuna verilen yanıtla başlamalı.",
                    en: "The game {name} must start with the answer to this stage's opening question.")
            })?);
        }
        Ok(games)
    }
}

/// The game with the instructor's transcript as its snapshot.
fn recorded(played: ScenarioRun, lang: Lang) -> Result<Scenario> {
    let ScenarioRun {
        scenario: mut game,
        opening,
        transcript,
    } = played;
    let (name, spec) = (&game.name, game.setup.spec);
    let models = spec.follow(&game.moves);
    if !models.last().is_some_and(|model| model.is_over())
        && transcript.typed.len() > opening + game.moves.len()
    {
        bail!(phrase!(lang,
            tr: "{name} oyununun hamleleri oyunu bitirmiyor. Taş kalmayana kadar hamle ekleyin.",
            en: "The moves of the game {name} do not finish it. Add moves until no stone is left."));
    }
    if transcript.ending.hit_a_limit()
        || transcript.ending == Ending::Failed
        || transcript.typed.len() <= opening
    {
        let screen = text::plain(&transcript.screen());
        bail!(phrase!(lang,
            tr: "Çözümünüz {name} oyununu bitiremedi; hiçbir şey kaydedilmedi.\n\n{screen}",
            en: "Your solution did not finish the game {name}, so nothing was recorded.\n\n{screen}"));
    }
    game.snapshots = vec![transcript];
    Ok(game)
}
