//! `nimm record`: an instructor's own solution becomes the snapshots.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use nimm::console::flag_lang;
use nimm::{Lang, phrase};

use super::options::{RuleFlags, Running, stage};
use crate::check::recorder::{OwnGame, Recorder};
use crate::course::Step;
use crate::submission::{Submission, one_line};
use crate::{report, text};

#[derive(Debug, clap::Args)]
#[command(group(clap::ArgGroup::new("solution").required(true)))]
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
    /// Your solution: a source file, a Cargo project or an executable
    #[arg(group = "solution")]
    path: Option<PathBuf>,
    /// The command that starts your solution
    #[arg(last = true, group = "solution")]
    command: Vec<OsString>,
    #[command(flatten)]
    rules: RuleFlags,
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
            rules: self.rules.given(),
            run: self.running.config(),
        };
        let solution = self
            .path
            .clone()
            .map_or(Submission::Command(self.command.clone()), Submission::Path);
        let saved = recorder.record(&solution, lang)?;

        let (folder, stage) = (self.out.display(), self.stage.name);
        let (file, count) = (saved.path.display(), saved.games);
        let mut message = phrase!(lang,
            tr: "{count} oyun {file} dosyasına kaydedildi. Kullanmak için: nimm check --stage {stage} --snapshots {folder} DOSYA\n",
            en: "Recorded {count} games in {file}. To use them: nimm check --stage {stage} --snapshots {folder} FILE\n");
        if saved.languages.len() > 1 {
            let languages = saved.languages.join(", ");
            message += &phrase!(lang,
                tr: "Kayıtta şu dillerin her biri için bir metin var: {languages}.\n",
                en: "It has a wording for each of these languages: {languages}.\n");
        }
        if let Some(old) = saved.replaced.as_ref().map(|path| path.display()) {
            message += &phrase!(lang,
                tr: "Önceki kaydın kuralları ya da yanıtları başkaydı. {old} adıyla saklandı.\n",
                en: "The earlier recording had other rules or answers. It is kept as {old}.\n");
        }
        if let Some((name, finding)) = saved.objection {
            let why = finding.explain(lang);
            message += &phrase!(lang,
                tr: "\nUyarı: hakem, {name} oyununuzu kurallara uygun bulmadı. {why}\nKurallarınız başkaysa --max-take ya da --last ile yeniden kaydedin. Bu kayıtla yalnızca exact ve text düzeyleri verilir.\n",
                en: "\nWarning: the referee objects to your game {name}. {why}\nIf your rules differ, record again with --max-take or --last. With this recording, only the levels exact and text can be given.\n");
        }
        report::print(&text::plain(&message))
    }
}
