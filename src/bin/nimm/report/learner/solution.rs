//! What `nimm solution` shows: our code, as a diff from the learner's.

use anyhow::Result;
use nimm::phrase;
use similar::{ChangeTag, TextDiff};

use super::heading;
use crate::course::Step;
use crate::learner::Project;
use crate::report::style::{BAD, BOLD, GOOD};
use crate::text;

pub fn page(project: &Project, step: &Step) -> Result<String> {
    let lang = project.lang();
    let heading = heading(step, lang);
    let mut parts = vec![format!("{BOLD}{heading}{BOLD:#}")];
    parts.push(comparison(project, step)?);
    parts.push(phrase!(lang,
        tr: "Hiçbir dosya değiştirilmedi. Başka bir adım için: nimm solution --stage 1",
        en: "No file was changed. For another step: nimm solution --stage 1"));
    Ok(parts.join("\n\n") + "\n")
}

fn comparison(project: &Project, step: &Step) -> Result<String> {
    let (lang, file) = (project.lang(), project.source_name(step));
    let ours = project.solution(step)?;
    let ours = ours.trim_end();
    if !project.is_rust() {
        return Ok(phrase!(lang,
            tr: "Bizim programımız Rust ile yazıldı; bu yüzden tamamı burada:\n\n{ours}",
            en: "Our program is in Rust, so here is all of it:\n\n{ours}"));
    }
    let yours = project.read_source(step).unwrap_or_default();
    let diff = diff(&text::plain(&yours), ours);
    Ok(phrase!(lang,
        tr: "- yalnızca {file} dosyanızda, + yalnızca bizimkinde. İşaretleri yazmayın.\n\n{diff}",
        en: "- is only in your {file}, and + only in ours. Do not type the marks.\n\n{diff}"))
}

/// Every line, so that each change is seen in its place. Indentation alone is no change.
fn diff(yours: &str, ours: &str) -> String {
    let [yours, ours] = [yours, ours].map(|code| code.trim_end().lines().collect::<Vec<_>>());
    let [old, new] = [&yours, &ours].map(|lines| lines.iter().map(|line| line.trim()));
    let (old, new): (Vec<&str>, Vec<&str>) = (old.collect(), new.collect());
    let diff = TextDiff::from_slices(&old, &new);
    let lines = diff.iter_all_changes().map(|change| {
        let line = match change.new_index() {
            Some(index) => ours[index],
            None => change.old_index().map_or("", |index| yours[index]),
        };
        match change.tag() {
            ChangeTag::Equal => format!("  {line}").trim_end().to_string(),
            ChangeTag::Delete => format!("{BAD}- {line}{BAD:#}"),
            ChangeTag::Insert => format!("{GOOD}+ {line}{GOOD:#}"),
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}
