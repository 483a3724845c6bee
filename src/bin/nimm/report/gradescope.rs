//! Gradescope's `results.json`: one score, and a test without points for each game.

use nimm::{Lang, phrase};
use serde::Serialize;

use super::failure::Failure;
use super::{Report, terminal};
use crate::check::score;
use crate::referee::ScenarioResult;
use crate::text;

#[derive(Serialize)]
struct Results {
    output: String,
    output_format: &'static str,
    score: f64,
    tests: Vec<Test>,
    visibility: &'static str,
}

#[derive(Serialize)]
struct Test {
    name: String,
    output: String,
    output_format: &'static str,
    status: &'static str,
    visibility: &'static str,
}

pub fn render(report: &Report) -> String {
    let (result, lang) = (report.result, report.lang);
    let assigned = (!report.stage_was_found).then_some(result.outcome.stage);
    let share = score::share(result, assigned);
    let mut parts = vec![text::plain(&terminal::render(report))];
    parts.extend(report.choice.clone());
    if share.is_none() {
        parts.push(not_final(lang));
    }
    let games = result.outcome.games.iter();
    let tests = games.map(|game| test(game, lang)).collect();
    results(report.points.times(share.unwrap_or(0.0)), &parts, tests)
}

/// The results for a submission that could not be checked.
pub fn unchecked(reason: &str, lang: Lang) -> String {
    results(0.0, &[reason.into(), not_final(lang)], Vec::new())
}

fn results(score: f64, parts: &[String], tests: Vec<Test>) -> String {
    let parts: Vec<&str> = parts.iter().map(|part| part.trim_end()).collect();
    text::to_json(&Results {
        score,
        output: text::plain(&parts.join("\n\n")),
        output_format: "text",
        visibility: "visible",
        tests,
    })
}

fn test(game: &ScenarioResult, lang: Lang) -> Test {
    let failure = |finding| text::plain(&Failure::new(game, finding, false, lang).to_string());
    let failure = game.finding.as_ref().map(failure);
    Test {
        name: text::plain(&game.name),
        status: if failure.is_some() {
            "failed"
        } else {
            "passed"
        },
        output: failure.unwrap_or_default(),
        output_format: "text",
        visibility: "visible",
    }
}

/// Gradescope insists on a score, where a CSV leaves the cell empty.
fn not_final(lang: Lang) -> String {
    phrase!(lang,
        tr: "Denetim bir karara varamadı; bu yüzden puan şimdilik 0. Düzeltip yeniden gönderin ya da eğitmeninizden bakmasını isteyin.",
        en: "The check could not decide, so the score is 0 for now. Fix this and submit again, or ask your instructor to look.")
}
