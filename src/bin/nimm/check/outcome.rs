//! The outcome of a check: all that any report is made from.

use std::fmt;

use nimm::{Lang, phrase};

use super::ladder::Climb;
use crate::course::{Kind, Step};
use crate::referee::{CodeFinding, Finding, Level, ScenarioResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    Fail,
    /// A person has to look, or to answer a question.
    Unclear,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Verdict::Pass => "pass",
            Verdict::Fail => "fail",
            Verdict::Unclear => "unclear",
        })
    }
}

/// One program, checked against one step.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub stage: &'static Step,
    pub required: Level,
    /// The language that the program speaks, if it shows one.
    pub spoken: Option<Lang>,
    /// Its games, or its tests.
    pub games: Vec<ScenarioResult>,
    /// What pasted output could not show.
    pub unshown: Vec<Unshown>,
    /// The Rust compiler's.
    pub warnings: Vec<String>,
    /// How far it got on the ladder.
    pub climb: Option<Climb>,
}

/// How far along the four stages a program is.
pub struct StageResult {
    pub highest: Option<&'static Step>,
    /// The stage that the program attempts if it passes, and else the first that it does not.
    pub outcome: Outcome,
    /// After a pass, the step that comes next.
    pub next: Option<&'static Step>,
    /// Whether a person must give the score, since the outcome is of an extension that was not assigned.
    pub is_open: bool,
}

impl StageResult {
    /// The result when one named stage was checked, and no other.
    pub fn only(outcome: Outcome) -> StageResult {
        StageResult {
            highest: (outcome.verdict() == Verdict::Pass).then_some(outcome.stage),
            outcome,
            next: None,
            is_open: false,
        }
    }

    /// The verdict that a score goes by.
    pub fn verdict(&self) -> Verdict {
        if self.is_open {
            Verdict::Unclear
        } else {
            self.outcome.verdict()
        }
    }
}

/// A situation that pasted games do not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unshown {
    AskingAgain,
    AskingAgainTwice,
    Overdraw,
    OtherWinner,
    ComputerElsewhere,
}

impl Outcome {
    /// For each kind of mistake, the shortest game that shows it. The most urgent comes first.
    pub fn failures(&self) -> Vec<(&ScenarioResult, &Finding)> {
        let failed = self
            .games
            .iter()
            .filter_map(|game| Some((game, game.finding.as_ref()?)));
        let mut failed: Vec<(&ScenarioResult, &Finding)> = failed.collect();
        // A test's advice holds only if the tests before it pass.
        if self.stage.kind() == Kind::Tests {
            failed.truncate(1);
        }
        // Wording matters only once the game is right.
        if failed.iter().any(|(game, _)| game.level == Level::None) {
            failed.retain(|(game, _)| game.level == Level::None);
        }
        let found: Vec<&Finding> = failed.iter().map(|(_, finding)| *finding).collect();
        failed.retain(|(_, finding)| !found.iter().any(|cause| finding.follows_from(cause)));
        failed.sort_by_key(|(game, finding)| (finding.is_doubt(), game.actual.typed.len()));
        let mut seen = Vec::new();
        failed.retain(|(_, finding)| {
            let is_new = !seen.contains(&finding.id());
            seen.push(finding.id());
            is_new
        });
        failed
    }

    pub fn verdict(&self) -> Verdict {
        match self.failures().first() {
            None => Verdict::Pass,
            Some((_, finding)) if finding.is_doubt() => Verdict::Unclear,
            Some(_) => Verdict::Fail,
        }
    }

    /// The level of the worst game. A right game that has no snapshot does not count.
    pub fn level(&self) -> Level {
        let counts = |game: &&ScenarioResult| game.has_snapshot || game.level == Level::None;
        let levels = self.games.iter().filter(counts).map(|game| game.level);
        levels.min().unwrap_or(Level::Rules)
    }

    /// A sentence on what pasted output left untried, if it left anything.
    pub fn describe_unshown(&self, lang: Lang) -> Option<String> {
        let gaps: Vec<&str> = self.unshown.iter().map(|gap| gap.describe(lang)).collect();
        let gaps = gaps.join("; ");
        (!gaps.is_empty()).then(|| {
            phrase!(lang,
                tr: "Yapıştırılan metin şunları göstermiyor: {gaps}.",
                en: "The pasted text could not show: {gaps}.")
        })
    }

    /// The warnings, if they may help: after a failure that is more than an open `todo!()`.
    pub fn useful_warnings(&self) -> &[String] {
        match self.failures().first() {
            None | Some((_, Finding::Code(CodeFinding::NotWritten { .. }))) => &[],
            Some(_) => &self.warnings,
        }
    }

    pub fn has(&self, test: impl Fn(&Finding) -> bool) -> bool {
        self.games
            .iter()
            .filter_map(|game| game.finding.as_ref())
            .any(test)
    }
}

impl Unshown {
    pub fn describe(self, lang: Lang) -> &'static str {
        match self {
            Unshown::AskingAgain => lang.pick("geçersiz bir hamleyi", "an invalid move"),
            Unshown::AskingAgainTwice => lang.pick(
                "art arda birkaç geçersiz hamleyi",
                "several invalid moves in a row",
            ),
            Unshown::Overdraw => lang.pick(
                "kalandan fazlasının istenmesini",
                "taking more than is left",
            ),
            Unshown::OtherWinner => {
                lang.pick("öteki oyuncunun kazanmasını", "the other player winning")
            }
            Unshown::ComputerElsewhere => lang.pick(
                "bilgisayarın başka oyunlardaki hamlelerini",
                "the computer's moves in other games",
            ),
        }
    }
}
