//! The class's report and each student's page: single files that load nothing.
//!
//! `maud` escapes every value, so what came from a student stays text.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use nimm::{Lang, phrase};

use super::wording;
use crate::check::Verdict;
use crate::class::{Class, Evidence, Excerpt, Row};
use crate::referee::Level;

const STYLE: &str = include_str!("page.css");
const SORTING: &str = include_str!("sort.js");
const LOAD_NOTHING: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn report(class: &Class) -> String {
    let lang = class.lang;
    let mut rows: Vec<&Row> = class.rows.iter().collect();
    rows.sort_by_key(|row| urgency(row.verdict));

    let students = |verdict| students(class, &rows, verdict);
    let body = html! {
        p { (wording::summary(class)) }
        (section(lang.pick("Önce bunlara bakın", "Look at these first"), students(Verdict::Unclear)))
        (section(lang.pick("Yeniden anlatılacaklar", "What to teach again"), chart(class)))
        (section(lang.pick("Sınıf", "The class"), table(class, &rows)))
        (section(lang.pick("Kalanlar", "Those who failed"), students(Verdict::Fail)))
        (section(lang.pick("Geçenler için notlar", "Notes on those who passed"), students(Verdict::Pass)))
        script { (PreEscaped(SORTING)) }
    };
    page(&wording::title(class), body, lang)
}

/// The page to send back, which names no other student.
pub fn feedback(class: &Class, row: &Row) -> String {
    let body = html! {
        p { (wording::title(class)) }
        (details(class, row))
        @if row.verdict == Verdict::Pass {
            p { (class.lang.pick("Bütün oyunlar doğru.", "Every game is right.")) }
        }
    };
    page(&full_name(row), body, class.lang)
}

fn page(title: &str, body: Markup, lang: Lang) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(LOAD_NOTHING);
                title { "Nimm: " (title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                h1 { "Nimm: " (title) }
                (body)
            }
        }
    };
    page.into_string() + "\n"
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

fn urgency(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Unclear => 0,
        Verdict::Fail => 1,
        Verdict::Pass => 2,
    }
}

fn has_details(row: &Row) -> bool {
    !row.is_unfinished() && (row.verdict != Verdict::Pass || !row.note().is_empty())
}

fn full_name(row: &Row) -> String {
    match row.person.id.as_str() {
        "" => row.person.name.clone(),
        id => format!("{} ({id})", row.person.name),
    }
}

fn students(class: &Class, rows: &[&Row], verdict: Verdict) -> Markup {
    html! {
        @for (index, row) in rows.iter().enumerate() {
            @if row.verdict == verdict && has_details(row) {
                article id={ "s" (index) } {
                    h3 { (full_name(row)) }
                    (details(class, row))
                }
            }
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
                            th scope="col" { button type="button" { (heading) } }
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
    html! {
        tr {
            td {
                @if has_details(row) { a href={ "#s" (index) } { (name) } } @else { (name) }
            }
            td { (id) }
            td class=(row.verdict) data-rank=(urgency(row.verdict)) { (verdict) }
            td data-rank=(row.level as u8) { (level) }
            td { (highest) }
            td data-rank=(row.share.unwrap_or(-1.0).to_string()) { (score) }
            td { (mistakes) }
            td { (row.file) }
        }
    }
}

fn details(class: &Class, row: &Row) -> Markup {
    html! {
        (facts(class, row))
        @for note in [&row.choice, &row.unshown, &row.climb].into_iter().flatten() {
            p.aside { (note) }
        }
        @for (index, finding) in row.findings.iter().enumerate() {
            p { strong { (finding.title) "." } " " (finding.message) }
            @if let (0, Some(evidence)) = (index, &row.evidence) {
                (games(evidence, class.lang))
            }
        }
    }
}

/// The verdict, the score and the file, on one line.
fn facts(class: &Class, row: &Row) -> Markup {
    let (lang, points) = (class.lang, class.points);
    let [_, _, verdict, level, highest, score, _] = wording::cells(class, row);
    let mut facts = Vec::new();
    if row.share.is_some() {
        facts.push(phrase!(lang, tr: "{score} / {points} puan", en: "{score} of {points} points"));
    }
    if row.level > Level::None {
        facts.push(phrase!(lang, tr: "düzey {level}", en: "level {level}"));
    }
    if row.highest.is_some() {
        facts.push(phrase!(lang,
            tr: "geçilen en yüksek aşama: {highest}",
            en: "highest stage passed: {highest}"));
    }
    if row.person.is_late {
        facts.push(lang.pick("geç teslim", "handed in late").into());
    }
    html! {
        p {
            strong class=(row.verdict) { (verdict) }
            @for fact in facts { " · " (fact) }
            @if !row.file.is_empty() { " · " code { (row.file) } }
        }
    }
}

/// The student's game beside the expected one.
fn games(evidence: &Evidence, lang: Lang) -> Markup {
    let Some(heading) = &evidence.heading else {
        let caption = lang.pick("Derleyicinin iletisi", "The compiler said");
        return screen(caption, &evidence.actual, lang);
    };
    html! {
        p.aside { (heading) }
        div.games {
            (screen(lang.pick("Programın yazdığı", "Printed"), &evidence.actual, lang))
            @if let Some(expected) = &evidence.expected {
                (screen(lang.pick("Beklenen", "Expected"), expected, lang))
            }
        }
        @if let Some(difference) = &evidence.difference {
            pre.difference { (difference) }
        }
    }
}

/// The caption says which lines were left out. Among the lines, that would look like output.
fn screen(caption: &str, excerpt: &Excerpt, lang: Lang) -> Markup {
    let first = excerpt.skipped + 1;
    let caption = if excerpt.skipped == 0 {
        caption.to_string()
    } else {
        phrase!(lang, tr: "{caption}, {first}. satırdan sonrası", en: "{caption}, from line {first}")
    };
    html! {
        figure {
            figcaption { (caption) }
            // A browser drops the first line end in `pre`, so it must not be the program's own.
            pre { "\n" (excerpt.text) }
        }
    }
}
