//! The pages that a learner reads.

pub mod hint;
pub mod solution;
pub mod watch;

use nimm::Lang;

use crate::course::Stage;

/// The width of a new terminal window.
pub const COLUMNS: usize = 80;

/// The stage's name and title, as in `Stage 3: Asking again`.
fn heading(stage: &Stage, lang: Lang) -> String {
    format!("{}: {}", name(stage, lang), stage.title(lang))
}

/// An extension goes by the name that `--stage` takes.
fn name(stage: &Stage, lang: Lang) -> String {
    if stage.is_extension() {
        stage.name.to_string()
    } else {
        stage.label(lang)
    }
}

/// A page of the built book. Its source shows neither the code nor the games.
fn chapter(page: &str, lang: Lang) -> String {
    format!("book/book/{}{page}.html", lang.pick("tr/", ""))
}
