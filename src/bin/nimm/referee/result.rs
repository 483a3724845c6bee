//! Joins a game's ruling and its comparison with the snapshots into one result.

use nimm::Lang;

use super::diagnose::Ruling;
use super::wording::{self, Difference};
use super::{CodeFinding, Finding, Level, Referee};
use crate::course::{Opponent, Scenario, ScenarioRun};
use crate::text;
use crate::transcript::{Ending, Transcript};

/// What a result was found in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Game,
    Test,
    /// The games against one level of the ladder.
    Match,
    /// The source code, or the compiler's message about it.
    Source,
}

/// One game or one test, and how the program did in it.
#[derive(Clone, Debug)]
pub struct ScenarioResult {
    pub name: String,
    pub origin: Origin,
    pub flags: &'static [&'static str],
    /// `Rules` for a right game that has no snapshot to be compared with.
    pub level: Level,
    pub has_snapshot: bool,
    pub finding: Option<Finding>,
    /// The game up to its mistake, or else to its end. For a test, the case that failed.
    pub actual: Transcript,
    /// What the snapshots would have shown for the same input.
    pub expected: Option<Transcript>,
    pub difference: Option<Difference>,
}

/// What a game needs in order to pass.
pub struct PassCriteria<'a> {
    /// The games that have snapshots.
    pub known: &'a [Scenario],
    pub required: Level,
    /// The language in which to show the expected game.
    pub lang: Lang,
    pub referee: &'a Referee,
}

/// Judges all of one program's games together.
pub fn judge(games: &[ScenarioRun], criteria: &PassCriteria) -> Vec<ScenarioResult> {
    let rulings = games.iter().zip(criteria.referee.rulings(games));
    rulings
        .map(|(run, ruling)| with_level(run, ruling, criteria))
        .collect()
}

/// A game with a ruling against it has no level. A right one has that of its text.
fn with_level(run: &ScenarioRun, ruling: Ruling, criteria: &PassCriteria) -> ScenarioResult {
    let (scenario, is_pasted) = (&run.scenario, run.transcript.ending == Ending::Unknown);
    let mut actual = run.transcript.up_to(ruling.step);
    if is_pasted {
        actual.ending = Ending::Unknown;
    }
    let mut snapshots = scenario.snapshots.clone();
    let is_compared = !snapshots.is_empty() || is_pasted;
    // For another game, what the snapshots would say only helps to show a mistake.
    if snapshots.is_empty()
        && scenario.setup.opponent == Opponent::Person
        && (is_pasted || ruling.finding.is_some())
    {
        snapshots = wording::in_each_wording(scenario, criteria.known);
    }
    if criteria.lang == Lang::Tr {
        snapshots.reverse();
    }
    let expected = wording::closest(run, &actual, &snapshots);
    let reached = expected
        .as_ref()
        .filter(|_| is_compared)
        .map(|it| wording::level(it, &actual));

    let (level, finding) = match (ruling.finding, reached) {
        (Some(finding), _) => (Level::None, Some(finding)),
        (None, Some(Level::Rules)) if criteria.referee.ignores_rules => {
            (Level::None, Some(Finding::Differs))
        }
        (None, Some(level)) if level < criteria.required => {
            (level, ruling.aftermath.or(Some(Finding::Wording)))
        }
        (None, level) => (level.unwrap_or(Level::Rules), None),
    };
    let difference_at = |level| wording::difference(expected.as_ref()?, &actual, level);
    let difference = match &finding {
        Some(Finding::Wording | Finding::Differs) => {
            difference_at(criteria.required.max(Level::Text))
        }
        // An earlier difference is only one of wording, and would hide the mistake.
        Some(mistake) if !mistake.is_doubt() => {
            difference_at(Level::Text).filter(|it| it.step == ruling.step)
        }
        _ => None,
    };
    let end = difference.as_ref().map_or(ruling.step, |it| it.step);
    ScenarioResult {
        name: scenario.name.clone(),
        origin: Origin::Game,
        flags: scenario.setup.flags,
        level,
        has_snapshot: reached.is_some(),
        finding,
        actual: actual.up_to(end),
        expected: expected.map(|it| it.up_to(end)),
        difference,
    }
}

impl ScenarioResult {
    pub fn of_test(name: &str, finding: Option<Finding>, case: &str) -> ScenarioResult {
        let (level, ending) = match finding {
            Some(_) => (Level::None, Ending::Failed),
            None => (Level::Rules, Ending::Finished),
        };
        ScenarioResult {
            name: name.into(),
            origin: Origin::Test,
            flags: &[],
            level,
            has_snapshot: false,
            finding,
            actual: Transcript {
                printed: vec![case.into()],
                typed: Vec::new(),
                ending,
            },
            expected: None,
            difference: None,
        }
    }

    pub fn of_match(level: &str, finding: Option<Finding>, lost_game: &str) -> ScenarioResult {
        ScenarioResult {
            origin: Origin::Match,
            ..ScenarioResult::of_test(level, finding, lost_game)
        }
    }

    pub fn of_source(finding: CodeFinding, shown: &str) -> ScenarioResult {
        ScenarioResult {
            origin: Origin::Source,
            ..ScenarioResult::of_test("source", Some(Finding::Code(finding)), shown)
        }
    }

    /// `doubt` is what the caller knows of the way in which the work was handed in.
    pub fn of_build(complaint: &str, doubt: Option<Finding>) -> ScenarioResult {
        let message = text::plain(complaint).trim_end().to_string();
        let (finding, shown) = match Finding::missing_part(&message).or(doubt) {
            Some(doubt) => (doubt, message),
            None => (Finding::DoesNotCompile { message }, String::new()),
        };
        ScenarioResult {
            origin: Origin::Source,
            ..ScenarioResult::of_test("build", Some(finding), &shown)
        }
    }

    /// The difference, unless the program crashed or was stopped. Then every line would differ.
    pub fn useful_difference(&self) -> Option<&Difference> {
        let has_crashed = self
            .finding
            .as_ref()
            .and_then(Finding::program_message)
            .is_some();
        let is_cut_short = has_crashed || self.actual.ending.hit_a_limit();
        self.difference.as_ref().filter(|_| !is_cut_short)
    }
}
