//! JUnit XML, which CI services display: one test case for each game or test.

use super::Report;
use super::failure::Failure;
use crate::referee::ScenarioResult;
use crate::text;

pub fn render(report: &Report) -> String {
    let outcome = &report.result.outcome;
    let suite = format!("nimm.{}", outcome.stage.id());
    let count = |doubts: bool| {
        let mistakes = outcome
            .games
            .iter()
            .filter_map(|game| game.finding.as_ref());
        mistakes
            .filter(|finding| finding.is_doubt() == doubts)
            .count()
    };
    let (tests, failures, errors) = (outcome.games.len(), count(false), count(true));
    let (verdict, level) = (outcome.verdict(), outcome.level());
    let cases: String = outcome
        .games
        .iter()
        .map(|game| case(report, &suite, game))
        .collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="{suite}" tests="{tests}" failures="{failures}" errors="{errors}" skipped="0" time="0">
    <properties>
      <property name="verdict" value="{verdict}"/>
      <property name="level" value="{level}"/>
    </properties>
{cases}  </testsuite>
</testsuites>
"#
    )
}

/// A proven mistake is a `failure`, and a doubt an `error`.
fn case(report: &Report, suite: &str, game: &ScenarioResult) -> String {
    let name = escape(&game.name);
    let start = format!(r#"    <testcase name="{name}" classname="{suite}" time="0""#);
    let Some(finding) = &game.finding else {
        return format!("{start}/>\n");
    };
    let (tag, id) = (
        if finding.is_doubt() {
            "error"
        } else {
            "failure"
        },
        finding.id(),
    );
    let message = escape(&finding.explain(report.lang));
    let details = escape(&Failure::new(game, finding, false, report.lang).to_string());
    format!(
        "{start}>\n      <{tag} type=\"{id}\" message=\"{message}\">{details}</{tag}>\n    </testcase>\n"
    )
}

/// Plain text that stays text inside XML, in an element or an attribute.
fn escape(text: &str) -> String {
    text::plain(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}
