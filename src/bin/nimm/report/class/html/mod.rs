//! The class's report and each student's page: single files that load nothing.
//!
//! `maud` escapes every value, so what came from a student stays text.

mod findings;
mod page;
mod report;
mod terms;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use nimm::Lang;

pub use page::Page;
pub use report::report;

const STYLE: &str = include_str!("page.css");
const LOAD_NOTHING: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

fn document(title: &str, body: Markup, lang: Lang) -> String {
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
