//! The little that is kept of each student's result, so that thousands fit in memory.

use nimm::{Lang, phrase};

use super::roster::Person;
use super::student_result::{SkipReason, StudentResult};
use crate::check::{Outcome, Verdict, score};
use crate::course::Step;
use crate::referee::{Finding, Level, Origin, ScenarioResult};
use crate::text;

const MOST_LINES: usize = 40;
const WIDEST_LINE: usize = 120;
const LONGEST_MESSAGE: usize = 600;

pub struct Row {
    pub person: Person,
    pub file: String,
    pub verdict: Verdict,
    pub level: Level,
    /// The stage that the verdict is about.
    pub stage: Option<&'static Step>,
    pub highest: Option<&'static Step>,
    pub share: Option<f64>,
    pub skip_reason: Option<SkipReason>,
    pub findings: Vec<FindingSummary>,
    /// The game that shows the first finding.
    pub evidence: Option<Evidence>,
    /// What was graded: which of several files, or which steps of a part.
    pub choice: Option<String>,
    /// That the row may stand for several students, and what to do then.
    pub warning: Option<String>,
    /// What pasted output could not show.
    pub unshown: Option<String>,
    /// How far the program got on the ladder.
    pub climb: Option<String>,
    pub is_our_solution: bool,
    /// When a whole part is graded, the verdict of each step.
    pub steps: Vec<Verdict>,
}

pub struct FindingSummary {
    pub id: &'static str,
    pub title: &'static str,
    pub message: String,
    pub is_doubt: bool,
}

pub struct Evidence {
    /// The game's name and what was typed. A program that does not compile has none.
    pub heading: Option<String>,
    pub actual: Excerpt,
    pub expected: Option<Excerpt>,
    pub difference: Option<String>,
}

/// Some lines of a screen.
pub struct Excerpt {
    /// How many lines before these were left out.
    pub skipped: usize,
    pub text: String,
}

impl Row {
    pub fn new(
        person: Person,
        graded: StudentResult,
        stage: Option<&'static Step>,
        lang: Lang,
    ) -> Row {
        let mut row = Row {
            warning: (graded.may_be_several && !person.is_certain)
                .then(|| only_one_was_graded(lang)),
            person,
            choice: graded.choice(lang),
            file: graded.file,
            verdict: Verdict::Unclear,
            level: Level::None,
            stage,
            highest: None,
            share: None,
            skip_reason: None,
            findings: Vec::new(),
            evidence: None,
            unshown: None,
            climb: None,
            is_our_solution: graded.is_our_solution,
            steps: Vec::new(),
        };
        match graded.result {
            Ok(result) => {
                row.highest = result.highest;
                row.share = score::share(&result, stage);
                row.add_outcome(&result.outcome, lang);
            }
            Err(skipped) => {
                row.skip_reason = Some(skipped.reason);
                row.findings.push(FindingSummary {
                    id: skipped.reason.id(),
                    title: skipped.reason.title(lang),
                    message: brief(&skipped.message),
                    is_doubt: true,
                });
            }
        }
        row
    }

    fn add_outcome(&mut self, outcome: &Outcome, lang: Lang) {
        (self.verdict, self.level) = (outcome.verdict(), outcome.level());
        self.stage = Some(outcome.stage);
        let failures = outcome.failures();
        self.findings
            .extend(failures.iter().map(|(_, finding)| FindingSummary {
                id: finding.id(),
                title: finding.title(lang),
                message: brief(&explain(finding, lang)),
                is_doubt: finding.is_doubt(),
            }));
        let evidence = (failures.first()).map(|(game, finding)| Evidence::of(game, finding, lang));
        let has_run = failures
            .first()
            .is_some_and(|(game, _)| game.origin == Origin::Game);
        self.evidence = evidence.filter(|evidence| has_run || !evidence.actual.text.is_empty());
        self.unshown = outcome.describe_unshown(lang);
        self.climb = outcome.climb.as_ref().map(|climb| climb.describe(lang));
    }

    pub fn is_unfinished(&self) -> bool {
        self.skip_reason == Some(SkipReason::Interrupted)
    }

    /// What an instructor should read: why the verdict is unclear, and which file it is about.
    pub fn note(&self) -> String {
        let doubt = self.findings.first().filter(|finding| finding.is_doubt);
        let parts = [
            doubt.map(|doubt| &doubt.message),
            self.choice.as_ref(),
            self.unshown.as_ref(),
            self.climb.as_ref(),
            self.warning.as_ref(),
        ];
        let parts: Vec<&str> = parts.into_iter().flatten().map(String::as_str).collect();
        parts.join(" ").replace('\n', " ")
    }
}

impl Evidence {
    fn of(game: &ScenarioResult, finding: &Finding, lang: Lang) -> Evidence {
        if let Finding::DoesNotCompile { message } = finding {
            return Evidence {
                heading: None,
                actual: Excerpt::of(message, 0),
                expected: None,
                difference: None,
            };
        }
        let end_of = |screen: String| {
            Excerpt::of(&screen, screen.lines().count().saturating_sub(MOST_LINES))
        };
        Evidence {
            heading: game.heading(lang).map(|heading| brief(&heading)),
            actual: end_of(game.actual.screen()),
            expected: game.expected.as_ref().map(|game| end_of(game.screen())),
            difference: game.useful_difference().map(|found| found.describe(lang)),
        }
    }
}

impl Excerpt {
    fn of(screen: &str, skipped: usize) -> Excerpt {
        let lines = screen.lines().skip(skipped).take(MOST_LINES);
        let lines = lines.map(|line| text::shorten(&text::plain(line), WIDEST_LINE) + "\n");
        let text = lines.collect();
        Excerpt { skipped, text }
    }
}

/// `--answer` would be typed to the whole class, so the advice about questions differs here.
fn explain(finding: &Finding, lang: Lang) -> String {
    match finding {
        Finding::Question { asked } => phrase!(lang,
            tr: "Program hamle dışında bir şey soruyor: \"{asked}\". Oyundan önceki soruların yanıtları --answers-file ile verilebilir; soru oyunun ortasındaysa program elle denenmelidir.",
            en: "The program asks for something other than a move: \"{asked}\". Answers to questions before the game can be given with --answers-file; one in mid-game needs a person to play."),
        _ => finding.explain(lang),
    }
}

fn only_one_was_graded(lang: Lang) -> String {
    phrase!(lang,
        tr: "Bunlar farklı öğrencilerinse yalnızca biri notlandırıldı: her öğrenciye sınıfın en üst düzeyinde bir klasör verin ve yeniden notlandırın.",
        en: "If these are different students', only one was graded: give each student a folder at the top of the class, and grade again.")
}

fn brief(message: &str) -> String {
    text::shorten(&text::plain(message), LONGEST_MESSAGE)
}
