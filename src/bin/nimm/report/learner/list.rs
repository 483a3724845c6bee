//! What `nimm list` shows: the course, part by part.

use nimm::{Lang, phrase};
use serde::Serialize;

use super::{COLUMNS, ticked};
use crate::course::{Kind, Part, Step, parts, steps};
use crate::learner::{Mark, Progress};
use crate::report::style::BOLD;
use crate::text;

/// There are ticks only inside a learner's folder.
pub fn page(progress: Option<&Progress>, lang: Lang) -> String {
    let width = steps()
        .iter()
        .map(|step| step.name.len())
        .max()
        .unwrap_or(0);
    let line = |step: &Step| {
        let (name, title, teaches) = (step.name, step.title(lang), step.teaches(lang).join(", "));
        let text = format!("{name:<width$}  {title} ({teaches})");
        let indent = " ".repeat(width + if progress.is_some() { 8 } else { 4 });
        let line = progress.map_or(text.clone(), |progress| ticked(&text, step, progress));
        let options = textwrap::Options::new(COLUMNS).initial_indent("  ");
        textwrap::fill(&line, options.subsequent_indent(&indent)) + "\n"
    };
    let section = |part: &Part| {
        let (title, name) = (part.title.get(lang), &part.name);
        let lines: String = part.steps().map(line).collect();
        format!("{BOLD}{title}{BOLD:#} ({name})\n{lines}\n")
    };
    let last_line = match progress {
        Some(_) => phrase!(lang,
            tr: "[✓] geçildi   [-] atlandı   [>] göreviniz\n",
            en: "[✓] passed   [-] skipped   [>] your task\n"),
        None => phrase!(lang,
            tr: "Bir adımdan ya da kısımdan başlamak için: nimm new my-nimm --from AD\n",
            en: "To start at a step or a part: nimm new my-nimm --from NAME\n"),
    };
    parts().iter().map(section).collect::<String>() + &last_line
}

/// Its field names are a promise.
#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    part: &'a str,
    kind: Kind,
    chapter: &'a str,
    teaches: &'a [String],
    title: &'a str,
    file: &'a str,
    status: Option<&'a str>,
}

pub fn json(progress: Option<&Progress>, lang: Lang) -> String {
    let entry = |step: &'static Step| Entry {
        name: step.name,
        part: step.part,
        kind: step.kind(),
        chapter: &step.chapter,
        teaches: step.teaches(lang),
        title: step.title(lang),
        file: &step.file,
        status: progress.map(|progress| match progress.mark(step) {
            Some(Mark::Passed) => "passed",
            Some(Mark::Skipped) => "skipped",
            None if step == progress.task => "current",
            None => "open",
        }),
    };
    text::to_json(&Vec::from_iter(steps().iter().map(entry)))
}
