//! What `nimm watch` shows. The verdict comes last, so that a short terminal still shows it.

use nimm::{Lang, phrase};

use super::{COLUMNS, chapter, heading, name};
use crate::course::Stage;
use crate::learner::{Progress, Project, Status};
use crate::referee::{Finding, ScenarioResult};
use crate::report::excerpt;
use crate::report::failure::Failure;
use crate::report::style::{BAD, BOLD, DOUBTFUL, GOOD};

pub fn page(project: &Project, status: &Status) -> String {
    let (lang, stage) = (project.lang(), status.outcome.stage);
    let mut parts = vec![task(stage, lang), sample(stage, lang)];
    if status.is_rebuilt && !status.progress.passed.is_empty() {
        parts.push(phrase!(lang,
            tr: "İlerlemenizin kaydı bulunamadı; kodunuzdan yeniden çıkarıldı.",
            en: "No record of your progress was found, so it was worked out from your code."));
    }
    parts.push(
        match (status.just_passed, status.outcome.failures().first()) {
            (Some(passed), _) => praise(passed, status, project),
            (None, Some((game, finding))) if !project.is_untouched() => {
                failure(game, finding, lang)
            }
            _ => {
                let file = project.source_name();
                phrase!(lang,
                tr: "Başlamak için {file} dosyasını düzenleyicinizde açın, değiştirin ve kaydedin.",
                en: "To begin, open {file} in your editor, change it, and save.")
            }
        },
    );
    parts.push(progress_list(&status.progress, lang));
    parts.join("\n\n")
}

pub fn checking(project: &Project) -> String {
    let file = project.source_name();
    phrase!(project.lang(), tr: "{file} denetleniyor…\n", en: "Checking {file}…\n")
}

pub fn footer(project: &Project, has_keyboard: bool) -> String {
    let (file, lang) = (project.source_name(), project.lang());
    if has_keyboard {
        phrase!(lang,
    tr: "{file} izleniyor. İpucu için i, çıkmak için q yazıp Enter'a basın.",
    en: "Watching {file}. Type h for a hint or q to quit, then Enter.")
    } else {
        phrase!(lang, tr: "{file} izleniyor.", en: "Watching {file}.")
    }
}

fn task(stage: &Stage, lang: Lang) -> String {
    let (heading, page) = (heading(stage, lang), chapter(stage.chapter, lang));
    let mut task = format!("{BOLD}{heading}{BOLD:#}  ({page})\n{}", stage.task(lang));
    let first = &Stage::extensions()[0];
    if stage == first {
        let page = chapter("extensions/library", lang);
        task += &phrase!(lang,
            tr: "\nEklemeler burada başlıyor: önce {page} sayfasını okuyun.",
            en: "\nThe extensions begin here: read {page} first.");
    } else if stage > first && !["perfect-ai", "house-rules"].contains(&stage.name) {
        task += &phrase!(lang,
            tr: "\nlast-stone programınızdan başlayın: öteki eklemelerin kuralları burada yok.",
            en: "\nStart from your last-stone program: the other extensions' rules do not apply.");
    }
    task
}

/// The sample game, cut down to its start, its first turn with something extra, and its end.
fn sample(stage: &Stage, lang: Lang) -> String {
    let game = stage.sample(lang).screen();
    let turns: Vec<&str> = game.trim_end().split("\n\n").collect();
    let has_extra = |index: &usize| turns[*index].lines().count() > 2;
    let middle = (1..turns.len()).find(has_extra).unwrap_or(1);
    let is_shown = |index: usize| index == 0 || index == middle || index + 2 >= turns.len();

    let mut shown = String::new();
    for index in (0..turns.len()).filter(|&index| is_shown(index)) {
        if index > 0 {
            shown += if is_shown(index - 1) {
                "\n\n"
            } else {
                "\n  ⋮\n"
            };
        }
        shown += &excerpt::indented(turns[index], usize::MAX);
    }
    shown
}

fn praise(passed: &Stage, status: &Status, project: &Project) -> String {
    let lang = project.lang();
    let name = name(passed, lang);
    let next = if passed != status.outcome.stage {
        phrase!(lang, tr: "Sıradaki görev yukarıda.", en: "Your next task is above.")
    } else if status.progress.still_to_do().is_some() {
        phrase!(lang,
            tr: "İlerlemek için nimm watch komutunu --stage olmadan başlatın.",
            en: "To move on, start nimm watch without --stage.")
    } else {
        let page = chapter("subtraction/one-heap", lang);
        phrase!(lang,
            tr: "Hepsini bitirdiniz! Kitap {page} ile sürüyor.",
            en: "You have done them all! The book goes on with {page}.")
    };
    phrase!(lang, tr: "{GOOD}✓ {name} tamam.{GOOD:#} {next}", en: "{GOOD}✓ Passed {name}.{GOOD:#} {next}")
}

/// The check's own report, with the sentence that names the mistake moved below the game.
fn failure(game: &ScenarioResult, finding: &Finding, lang: Lang) -> String {
    let failure = Failure::new(game, &finding.first_error_only(), false, lang);
    let style = if finding.is_doubt() { DOUBTFUL } else { BAD };
    let summary = format!("{style}✗{style:#} {}", failure.summary);
    let mut parts = vec![failure.evidence];
    // These two speak of "the line below", which is the difference.
    if matches!(finding, Finding::Wording | Finding::Differs) {
        parts.push(summary);
        parts.extend(failure.difference);
    } else {
        parts.extend(failure.difference);
        parts.push(summary);
    }
    format!("{}\n{}", "─".repeat(COLUMNS / 2), parts.join("\n\n"))
}

/// The extensions join the list when the learner reaches them.
fn progress_list(progress: &Progress, lang: Lang) -> String {
    let entry = |stage: &Stage| {
        let name = if stage.is_extension() {
            stage.name.to_string()
        } else {
            format!("{} {}", stage.name, stage.title(lang))
        };
        if progress.has_passed(stage) {
            format!("{GOOD}[✓] {name}{GOOD:#}")
        } else if stage == progress.stage {
            format!("{BOLD}[>] {name}{BOLD:#}")
        } else {
            format!("[ ] {name}")
        }
    };
    let row = |stages: &[Stage]| stages.iter().map(entry).collect::<Vec<_>>().join("  ");
    let mut rows = vec![row(Stage::numbered())];
    if progress.stage.is_extension() {
        rows.extend(Stage::extensions().chunks(4).map(row));
    }
    rows.join("\n")
}
