//! A work's mistakes, and the game that shows the first.

use maud::{Markup, html};
use nimm::{Lang, phrase};

use crate::class::{Account, Evidence, Excerpt};

pub fn findings(account: &Account) -> Markup {
    html! {
        @for remark in &account.remarks {
            p { (remark) }
        }
        @for (index, finding) in account.findings.iter().enumerate() {
            p { strong { (finding.title) "." } " " (with_code(&finding.message)) }
            @if let (0, Some(evidence)) = (index, &account.evidence) {
                (games(evidence, account.lang))
            }
        }
    }
}

/// Our sentences have backticks around a name from the code.
pub fn with_code(sentence: &str) -> Markup {
    if sentence.matches('`').count() % 2 == 1 {
        return html! { (sentence) };
    }
    html! {
        @for (index, part) in sentence.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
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
        p.aside { (with_code(heading)) }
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
            pre {
                "\n"
                @for (number, line) in (excerpt.skipped..).zip(excerpt.text.lines()) {
                    @if excerpt.marked.contains(&number) { mark { (line) } } @else { (line) }
                    "\n"
                }
            }
        }
    }
}
