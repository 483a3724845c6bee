//! The report for other programs. Its field names are a promise.

use nimm::Lang;
use nimm::hex::sgf;
use serde::Serialize;

use super::Report;
use crate::check::ladder::Climb;
use crate::referee::{Finding, ScenarioResult};
use crate::text;

#[derive(Serialize)]
struct Check<'a> {
    games: Vec<Game<'a>>,
    highest_stage: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ladder: Option<Ladder<'a>>,
    language: Option<&'a str>,
    level: String,
    #[serde(rename = "match")]
    required: String,
    mistakes: Vec<Mistake<'a>>,
    next: Option<Next<'a>>,
    not_shown: Vec<&'a str>,
    stage: &'a str,
    verdict: String,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Game<'a> {
    level: String,
    mistake: Option<&'a str>,
    name: &'a str,
}

#[derive(Serialize)]
struct Mistake<'a> {
    actual: String,
    difference: Option<Difference>,
    error: Option<&'a str>,
    expected: Option<String>,
    game: &'a str,
    id: &'a str,
    input: Vec<String>,
    message: String,
    replay: Option<String>,
    title: &'a str,
}

#[derive(Serialize)]
struct Difference {
    actual: String,
    expected: String,
    line: usize,
}

#[derive(Serialize)]
struct Ladder<'a> {
    levels: Vec<Score<'a>>,
    lost_game: Option<Lost<'a>>,
    strongest: Option<&'a str>,
}

#[derive(Serialize)]
struct Score<'a> {
    level: &'a str,
    lost: usize,
    won: usize,
}

#[derive(Serialize)]
struct Lost<'a> {
    id: &'a str,
    level: &'a str,
    message: String,
    sgf: String,
}

#[derive(Serialize)]
struct Next<'a> {
    stage: &'a str,
    task: &'a str,
}

pub fn render(report: &Report) -> String {
    let (result, lang) = (report.result, report.lang);
    let outcome = &result.outcome;
    let games = outcome.games.iter().map(|game| Game {
        level: game.level.to_string(),
        mistake: game.finding.as_ref().map(Finding::id),
        name: &game.name,
    });
    let failures = outcome.failures().into_iter();
    let mistakes = failures.map(|(game, finding)| mistake(report, game, finding));
    let next = result.next.as_ref().map(|next| Next {
        stage: next.name,
        task: next.task(lang),
    });
    let not_shown = outcome.unshown.iter().map(|gap| gap.describe(lang));
    text::to_json(&Check {
        games: games.collect(),
        highest_stage: result.highest.map(|stage| stage.name),
        ladder: outcome.climb.as_ref().map(|climb| ladder(climb, lang)),
        language: outcome.spoken.map(|spoken| spoken.code()),
        level: outcome.level().to_string(),
        required: outcome.required.to_string(),
        mistakes: mistakes.collect(),
        next,
        not_shown: not_shown.collect(),
        stage: outcome.stage.name,
        verdict: outcome.verdict().to_string(),
        warnings: Vec::from_iter(outcome.useful_warnings().iter().map(|it| text::plain(it))),
    })
}

fn ladder(climb: &Climb, lang: Lang) -> Ladder<'_> {
    let levels = climb.matches.iter().map(|it| Score {
        level: it.level,
        lost: it.lost(),
        won: it.won(),
    });
    let lost_game = climb.lost.as_ref().map(|game| Lost {
        id: game.reason.id(),
        level: game.level,
        message: text::plain(&game.reason.explain(lang)),
        sgf: sgf::write(&game.record),
    });
    Ladder {
        levels: levels.collect(),
        lost_game,
        strongest: climb.strongest(),
    }
}

fn mistake<'a>(report: &Report, game: &'a ScenarioResult, finding: &'a Finding) -> Mistake<'a> {
    let difference = game.difference.as_ref().map(|difference| Difference {
        actual: text::visible(&difference.actual, &difference.expected),
        expected: text::visible(&difference.expected, &difference.expected),
        line: difference.line,
    });
    let input = game.actual.typed.iter().map(|line| text::plain(line));
    let expected = game.expected.as_ref();
    Mistake {
        actual: text::plain(&game.actual.screen()),
        difference,
        error: finding.program_message(),
        expected: expected.map(|expected| text::plain(&expected.screen())),
        game: &game.name,
        id: finding.id(),
        input: input.collect(),
        message: text::plain(&finding.explain(report.lang)),
        replay: report.replay_command(game),
        title: finding.title(report.lang),
    }
}
