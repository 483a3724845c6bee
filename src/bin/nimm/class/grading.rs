//! Checks each file of one student that may be the game, and keeps the best result.

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;

use anyhow::Result;
use nimm::{Lang, phrase};

use super::candidates::{self, Candidate, Form, Tier};
use super::download::{Download, Entry};
use super::naming;
use super::paths::{self, top};
use super::quota::CLASS_LIMIT;
use super::sources::Sources;
use super::student_result::{SkipReason, Skipped, StudentResult};
use super::trial::try_candidate;
use super::unpack::Unpacked;
use crate::check::{Settings, StageResult, score};
use crate::course::{Kind, Step};
use crate::referee::Finding;
use crate::{interrupt, text};

const MOST_CANDIDATES: usize = 8;

/// Grades a folder or zip that holds one student's work.
pub fn grade_folder(path: &Path, settings: &Settings, lang: Lang) -> Result<StudentResult> {
    let (download, entries) = if path.is_dir() {
        Download::folder(path, &[], lang)?
    } else {
        Download::zip(File::open(path)?, CLASS_LIMIT, lang)?
    };
    let graded = grade(&download, &entries, settings, lang)?;
    interrupt::check()?;
    Ok(graded)
}

pub fn grade(
    from: &Download,
    entries: &[Entry],
    settings: &Settings,
    lang: Lang,
) -> Result<StudentResult> {
    let work = Unpacked::new(from, entries, lang)?;
    let sources = Sources::of(&work);
    let found = candidates::find(&work, &sources, settings);
    if naming::names_several_students(work.files.iter().map(String::as_str)) && found.len() > 1 {
        let reason = phrase!(lang,
            tr: "Burada birkaç öğrencinin dosyaları var. Zip'i bir klasöre açın ve yeniden notlandırın.",
            en: "This holds the files of several students. Unpack the zip into a folder, and grade again.");
        return Ok(StudentResult::skipped(SkipReason::NotChecked, reason));
    }
    let (mut tried, mut considered) = (Vec::<(Rank, StudentResult)>::new(), Vec::new());
    for tier in found.chunk_by(|a, b| a.tier == b.tier) {
        let is_needless = tier[0].tier == Tier::Fragment && !tried.is_empty();
        if is_needless || tried.iter().any(|(rank, _)| rank.is_the_game) {
            break;
        }
        considered.extend(tier.iter().map(|candidate| candidate.file.clone()));
        for candidate in tier.iter().take(MOST_CANDIDATES) {
            let graded = try_candidate(&work, &sources, candidate, settings, lang);
            let rank = Rank::of(&graded, candidate.looks_like_the_game, settings);
            tried.push((rank, graded));
            if rank.has_full_marks {
                break;
            }
        }
    }
    let cannot_read = |(file, why): &(String, String)| phrase!(lang, tr: "{file} okunamadı: {why}", en: "Cannot read {file}: {why}");
    for unread in &work.unreadable {
        let graded = StudentResult::skipped(SkipReason::Unreadable, cannot_read(unread));
        let name = paths::stem(&unread.0);
        let may_be_the_game =
            work.is_cut_short() || naming::is_common(name) || naming::has_the_games_name(&unread.0);
        tried.push((Rank::of(&graded, may_be_the_game, settings), graded));
    }

    let best = (tried.into_iter()).reduce(|best, next| if next.0 > best.0 { next } else { best });
    let mut best = match best {
        Some((_, best)) => best,
        None => StudentResult::skipped(
            SkipReason::NoProgram,
            nothing_to_check(&work, settings.stage, lang),
        ),
    };
    if !best.file.is_empty() {
        best.unread = work.unreadable.first().map(cannot_read);
    }
    best.may_be_several = may_be_several(&considered);
    best.others = considered;
    best.others.retain(|file| *file != best.file);
    let is_pasted = |it: &Candidate| it.file == best.file && matches!(it.form, Form::Pasted);
    let is_a_game = |it: &StageResult| !it.outcome.has(|found| *found == Finding::SourceCode);
    if settings.needs_code
        && best.result.as_ref().is_ok_and(is_a_game)
        && found.iter().any(is_pasted)
    {
        best.result = Err(Skipped::no_code(lang));
    }
    Ok(best)
}

/// Whether the candidates are named as different people's would be: `ali.py` and `veli.py`, or
/// `ali/nimm.py` and `veli/nimm.py`.
fn may_be_several(found: &[String]) -> bool {
    let tops: HashSet<&str> = found.iter().map(|file| top(file)).collect();
    if let [folder] = Vec::from_iter(&tops)[..] {
        let inside =
            |file: &String| Some(file.strip_prefix(folder)?.strip_prefix('/')?.to_string());
        return may_be_several(&Vec::from_iter(found.iter().filter_map(inside)));
    }
    tops.iter().filter(|name| !naming::is_common(name)).count() > 1
}

/// What makes one candidate better than another, the most important first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    has_full_marks: bool,
    /// An unrelated file must not take a score away.
    is_the_game: bool,
    /// A game that a person must look at is never hidden behind another's lower score.
    needs_a_look: bool,
    share: f64,
}

impl Rank {
    fn of(graded: &StudentResult, looks_like_the_game: bool, settings: &Settings) -> Rank {
        let result = graded.result.as_ref().ok();
        let share = result.and_then(|result| score::share(result, settings.stage));
        let is_prose = |result: &StageResult| result.outcome.has(|m| *m == Finding::NothingTyped);
        Rank {
            has_full_marks: share == Some(1.0),
            is_the_game: share > Some(0.0) || looks_like_the_game && !result.is_some_and(is_prose),
            needs_a_look: share.is_none(),
            // Of two doubts, the one about a program that ran says more.
            share: share.unwrap_or(result.is_some().into()),
        }
    }
}

fn nothing_to_check(work: &Unpacked, step: Option<&Step>, lang: Lang) -> String {
    let names = |files: &[String]| text::shorten(&files.join(", "), 200);
    let (files, links) = (names(&work.files), names(&work.skipped));
    let mut empty = work.files.clone();
    empty.retain(|file| work.is_empty(file));
    let empty = names(&empty);
    if !links.is_empty() {
        phrase!(lang,
            tr: "Program yok; bağlantılar izlenmez: {links}. Dosyanın kendisi gerekli.",
            en: "There is no program, and links are not followed: {links}. The file itself is needed.")
    } else if files.is_empty() {
        phrase!(lang, tr: "Teslim edilen klasör boş.", en: "The submission is empty.")
    } else if !empty.is_empty() {
        phrase!(lang,
            tr: "Program yok; dosya boş: {empty}. Kaydedilip yeniden gönderilmesi gerekli.",
            en: "There is no program, and this is empty: {empty}. It must be saved and sent again.")
    } else if let Some(Step { file, .. }) = step.filter(|step| step.kind() == Kind::Tests) {
        phrase!(lang,
            tr: "Bu adım Rust kodunu denetler, ama yalnızca şunlar var: {files}. Proje ya da onun {file} dosyası gerekli.",
            en: "This step checks Rust code, and there is only: {files}. The project is needed, or its file {file}.")
    } else {
        phrase!(lang,
            tr: "Program ya da yapıştırılmış çıktı yok, yalnızca: {files}. Kaynak dosya gerekli.",
            en: "There is no program or pasted output, only: {files}. The source file is needed.")
    }
}
