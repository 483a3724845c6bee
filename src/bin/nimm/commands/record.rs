//! `nimm record`: an instructor's own solution becomes the snapshots.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use nimm::console::flag_lang;
use nimm::{Lang, phrase};

use super::options::{Running, stage};
use crate::check::recorder::{OwnGame, Recorder};
use crate::course::Step;
use crate::submission::one_line;
use crate::{report, text};

#[derive(Debug, clap::Args)]
pub struct Record {
    /// 1 to 4, or an extension such as take-three
    #[arg(long, value_name = "S", value_parser = stage)]
    stage: &'static Step,
    /// The folder for the recording. Games that were added to it before are recorded again
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Add a game of your own, as a name and the lines to type: "slow=1 1 3 2 …"
    #[arg(long = "game", value_name = "NAME=MOVES", value_parser = own_game)]
    games: Vec<OwnGame>,
    /// The command that starts your solution
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    running: Running,
}

fn own_game(text: &str) -> Result<OwnGame, String> {
    let usage = flag_lang().pick(
        "bir ad, `=` ve aralarında boşlukla hamleleri yazın: \"yavas=1 1 3 2\"",
        "write a name, `=`, and the moves with spaces between: \"slow=1 1 3 2\"",
    );
    let (name, moves) = text.split_once('=').ok_or(usage)?;
    let moves = moves
        .split([' ', ','])
        .filter(|line| !line.is_empty())
        .map(|line| one_line(line, flag_lang()));
    let moves = moves.collect::<Result<Vec<String>, String>>()?;
    if name.trim().is_empty() || moves.is_empty() {
        return Err(usage.into());
    }
    Ok(OwnGame {
        name: one_line(name.trim(), flag_lang())?,
        typed: moves,
    })
}

impl Record {
    pub fn run(self, lang: Lang) -> Result<()> {
        let recorder = Recorder {
            stage: self.stage,
            folder: &self.out,
            own_games: &self.games,
            answers: &self.running.answers,
            run: self.running.config(),
        };
        let saved = recorder.record(&self.command, lang)?;

        let (folder, stage) = (self.out.display(), self.stage.name);
        let (file, count) = (saved.path.display(), saved.games);
        let mut message = phrase!(lang,
            tr: "{count} oyun {file} dosyasına kaydedildi. Kullanmak için: nimm check --stage {stage} --snapshots {folder} DOSYA\n",
            en: "Recorded {count} games in {file}. To use them: nimm check --stage {stage} --snapshots {folder} FILE\n");
        if let Some(game) = saved.objection {
            let (name, why) = (
                game.name,
                game.finding
                    .map(|found| found.explain(lang))
                    .unwrap_or_default(),
            );
            message += &phrase!(lang,
                tr: "\nUyarı: hakem, {name} oyununuzu kurallara uygun bulmadı. {why}\nBu kayıtla yalnızca exact ve text düzeyleri verilir.\n",
                en: "\nWarning: the referee objects to your game {name}. {why}\nWith this recording, only the levels exact and text can be given.\n");
        }
        report::print(&text::plain(&message))
    }
}
