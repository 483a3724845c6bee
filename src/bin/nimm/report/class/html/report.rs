//! The report for the instructor.

use std::collections::HashMap;

use maud::{Markup, PreEscaped, html};
use nimm::phrase;

use super::document;
use super::findings::{findings, with_code};
use crate::check::Verdict;
use crate::class::{Class, Row};
use crate::referee::Level;
use crate::report::class::wording;

const SORTING: &str = include_str!("sort.js");

/// The parts of the report that show single students, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Open,
    ByHand,
    Failed,
    Passed,
    /// These have only their lines in the table.
    Unchecked,
}

impl Group {
    fn of(row: &Row) -> Group {
        if row.score_by_hand().is_some() {
            return Group::ByHand;
        } else if row.is_only_absent() || row.is_unfinished() {
            return Group::Unchecked;
        }
        match row.summary.verdict {
            Verdict::Unclear => Group::Open,
            Verdict::Fail => Group::Failed,
            Verdict::Pass => Group::Passed,
        }
    }
}

pub fn report(class: &Class) -> String {
    let lang = class.lang;
    let mut rows: Vec<&Row> = class.rows.iter().collect();
    rows.sort_by_key(|row| Group::of(row));

    let students = |group, heading| section(heading, students(class, &rows, group));
    let body = html! {
        @for sentence in wording::summary(class) { p { (sentence) } }
        (students(Group::Open, lang.pick("Önce bunlara bakın", "Look at these first")))
        (section(lang.pick("Yeniden anlatılacaklar", "What to teach again"), chart(class)))
        (section(lang.pick("Sınıf", "The class"), table(class, &rows)))
        (students(Group::ByHand, lang.pick("Elle verilen puanlar", "Scores given by hand")))
        (students(Group::Failed, lang.pick("Kalanlar", "Those who failed")))
        (students(Group::Passed, lang.pick("Geçenler", "Those who passed")))
        script { (PreEscaped(SORTING)) }
    };
    document(&wording::title(class, lang), body, lang)
}

/// A section with nothing in it is left out.
fn section(heading: &str, content: Markup) -> Markup {
    html! {
        @if !content.0.is_empty() {
            h2 { (heading) }
            (content)
        }
    }
}

fn students(class: &Class, rows: &[&Row], group: Group) -> Markup {
    // A team's members have the same work, which is shown once.
    let mut shown = HashMap::new();
    html! {
        @for (index, row) in rows.iter().enumerate().filter(|it| Group::of(it.1) == group) {
            @let first = *shown.entry(row.student.work).or_insert(index);
            article id={ "s" (index) } {
                h3 { (wording::full_name(row)) }
                (facts(class, row))
                @for note in wording::by_hand(class, row).into_iter().chain(row.notes(class.lang)) {
                    p.aside { (with_code(&note)) }
                }
                @if !row.comment().is_empty() { blockquote { (row.comment()) } }
                @if first == index || row.is_absent() {
                    (work(row))
                } @else {
                    p {
                        (class.lang.pick("Takımın ödevi: ", "The team's work is shown under "))
                        a href={ "#s" (first) } { (rows[first].student.name) } "."
                    }
                }
            }
        }
    }
}

fn work(row: &Row) -> Markup {
    html! {
        (findings(&row.summary.for_instructor))
        @for listing in &row.summary.code {
            figure.code {
                figcaption { (listing.file) }
                pre tabindex="0" { "\n" (listing.text) }
            }
        }
    }
}

/// The verdict, the score and the file, on one line.
fn facts(class: &Class, row: &Row) -> Markup {
    let (lang, student, summary) = (class.lang, &row.student, &row.summary);
    let [_, _, verdict, level, highest, score, _] = wording::cells(class, row);
    let (points, team) = (lang.decimal(class.points.0), &student.team);
    let facts = [
        (!score.is_empty()).then(
            || phrase!(lang, tr: "{score} / {points} puan", en: "{score} of {points} points"),
        ),
        (summary.level > Level::None)
            .then(|| phrase!(lang, tr: "düzey {level}", en: "level {level}")),
        (!highest.is_empty()).then(|| {
            phrase!(lang,
            tr: "geçilen en yüksek aşama: {highest}",
            en: "highest stage passed: {highest}")
        }),
        summary
            .stage
            .filter(|_| class.settings.any_of.len() > 1)
            .map(|step| step.label(lang)),
        student.is_in_a_team().then(|| team.clone()),
        student
            .is_late
            .then(|| lang.pick("geç teslim", "handed in late").into()),
    ];
    html! {
        p {
            strong class=(summary.verdict) { (verdict) }
            @for fact in facts.into_iter().flatten() { " · " (fact) }
            @if !summary.file.is_empty() { " · " code { (summary.file) } }
        }
    }
}

fn chart(class: &Class) -> Markup {
    let mistakes = class.common_mistakes();
    html! {
        @if let Some(&(_, most)) = mistakes.first() {
            dl.chart {
                @for &(title, count) in &mistakes {
                    dt { (title) }
                    dd { span style={ "width: " ((count * 90).div_ceil(most)) "%" } {} (count) }
                }
            }
        }
    }
}

fn table(class: &Class, rows: &[&Row]) -> Markup {
    let file = class.lang.pick("Dosya", "File");
    html! {
        div.wide {
            table {
                thead {
                    tr {
                        @for heading in wording::headings(class).into_iter().chain([file]) {
                            th scope="col" { (heading) }
                        }
                    }
                }
                tbody {
                    @for (index, row) in rows.iter().enumerate() {
                        (table_row(class, index, row))
                    }
                }
            }
        }
    }
}

fn table_row(class: &Class, index: usize, row: &Row) -> Markup {
    let [name, id, verdict, level, highest, score, mistakes] = wording::cells(class, row);
    let (summary, group) = (&row.summary, Group::of(row));
    html! {
        tr {
            td {
                @if group == Group::Unchecked { (name) } @else { a href={ "#s" (index) } { (name) } }
            }
            td { (id) }
            td class=(summary.verdict) { (verdict) }
            td data-rank=(summary.level as u8) { (level) }
            td { (highest) }
            td data-rank=(class.score(row).unwrap_or(-1.0).to_string()) { (score) }
            td { (mistakes) }
            td { (summary.file) }
        }
    }
}
