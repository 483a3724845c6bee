//! What `nimm skip` and `nimm reset` say that they did.

use nimm::phrase;

use super::{name, next_task};
use crate::learner::{Change, Project};

pub fn skipped(project: &Project, change: &Change) -> String {
    let (lang, step) = (project.lang(), change.step);
    let (label, file) = (name(step, lang), project.source_name(step));
    let mut page = if project.is_project() {
        let (kept, step) = (kept(project, change), step.name);
        phrase!(lang,
            tr: "{label} atlandı. {file} dosyasında artık bizim çözümümüz var.{kept} Sonra yeniden denemek için: nimm reset --stage {step}",
            en: "Skipped {label}. {file} now holds our solution.{kept} To try it again later: nimm reset --stage {step}")
    } else {
        phrase!(lang,
            tr: "{label} atlandı. {file} değiştirilmedi; çünkü bizim çözümümüz bir Rust projesi ister.",
            en: "Skipped {label}. {file} was not changed, because our solution needs a Rust project.")
    };
    if !change.also_skipped.is_empty() {
        let names = Vec::from_iter(change.also_skipped.iter().map(|step| step.name)).join(", ");
        page += &phrase!(lang,
            tr: "\nÇözümümüz şu adımlara dayandığı için onlar da atlandı: {names}.",
            en: "\nOur solution builds on these steps, so they were skipped too: {names}.");
    }
    if project.still_to_do(&change.progress).is_some() {
        page += &format!("\n\n{}", next_task(project, change.progress.task));
    }
    page + "\n"
}

pub fn reset(project: &Project, change: &Change) -> String {
    let (lang, step) = (project.lang(), change.step);
    let (file, kept, next) = (&step.file, kept(project, change), next_task(project, step));
    phrase!(lang,
        tr: "{file} başlangıçtaki hâline döndü.{kept}\n\n{next}\n",
        en: "{file} is back at its start.{kept}\n\n{next}\n")
}

fn kept(project: &Project, change: &Change) -> String {
    let say = |kept: &String| {
        phrase!(project.lang(),
            tr: " Sizin dosyanız {kept} adıyla saklandı.",
            en: " Your file is kept as {kept}.")
    };
    change.kept.as_ref().map(say).unwrap_or_default()
}
