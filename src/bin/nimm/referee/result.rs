//! Joins a game's ruling and its comparison with the snapshots into one result.

use nimm::Lang;

use super::compare::{self, Difference};
use super::ruling::Ruling;
use super::{CodeFinding, Finding, Level, follow, leniency, wording};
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
    /// Off for an instructor's recording in words that the referee cannot read.
    pub use_referee: bool,
}

/// Judges all of one program's games together.
pub fn judge(games: &[ScenarioRun], criteria: &PassCriteria) -> Vec<ScenarioResult> {
    let rulings = if criteria.use_referee {
        follow::rulings(games)
    } else {
        games.iter().map(follow::unrefereed).collect()
    };
    let compare = |(played, ruling)| compare_with_snapshots(played, ruling, criteria);
    games.iter().zip(rulings).map(compare).collect()
}

fn compare_with_snapshots(
    played: &ScenarioRun,
    ruling: Ruling,
    criteria: &PassCriteria,
) -> ScenarioResult {
    let mut actual = played.transcript.up_to(ruling.step);
    let is_pasted = played.transcript.ending == Ending::Unknown;
    if is_pasted {
        actual.ending = Ending::Unknown;
    }
    let mut snapshots = played.scenario.snapshots.clone();
    let has_snapshot = !snapshots.is_empty() || is_pasted;
    if snapshots.is_empty() && played.scenario.setup.opponent == Opponent::Person {
        let in_language = |index| wording::expected(&played.scenario, criteria.known, index);
        snapshots = (0..Lang::BOTH.len()).filter_map(in_language).collect();
    }
    // The report's language is tried last, and so wins a tie.
    if criteria.lang == Lang::Tr {
        snapshots.reverse();
    }
    let allowed = snapshots.iter().enumerate().map(|(index, snapshot)| {
        let other = snapshots.get(1 - index);
        let refused = ruling.refused_open_move == Some(snapshot.last_step());
        leniency::with_open_choices(snapshot, other, &actual, refused)
    });
    let likeness = |expected: &Transcript| {
        compare::level(&expected.up_to(0), &actual.up_to(0)).min(Level::Text)
    };
    let expected =
        allowed.max_by_key(|expected| (compare::level(expected, &actual), likeness(expected)));

    let mut judged = ScenarioResult {
        name: played.scenario.name.clone(),
        origin: Origin::Game,
        flags: played.scenario.setup.flags,
        level: Level::Rules,
        has_snapshot: has_snapshot && expected.is_some(),
        finding: ruling.finding,
        actual,
        expected,
        difference: None,
    };
    judged.set_level(criteria);
    judged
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

    pub fn of_build(complaint: &str) -> ScenarioResult {
        let message = text::plain(complaint).trim_end().to_string();
        ScenarioResult {
            origin: Origin::Source,
            ..ScenarioResult::of_test("build", Some(Finding::DoesNotCompile { message }), "")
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

    /// Sets the level, and cuts both games just after what went wrong.
    fn set_level(&mut self, criteria: &PassCriteria) {
        if self.finding.is_some() {
            self.level = Level::None;
            self.expected = self
                .expected
                .take()
                .map(|game| game.up_to(self.actual.last_step()));
        }
        let Some(expected) = &self.expected else {
            return;
        };
        if let Some(finding) = &self.finding {
            // An earlier difference is only one of wording, and would hide the mistake.
            let difference = compare::difference(expected, &self.actual, Level::Text);
            self.difference = difference
                .filter(|found| found.step == self.actual.last_step() && !finding.is_doubt());
            return;
        }
        if !self.has_snapshot {
            return;
        }
        self.level = compare::level(expected, &self.actual);
        if self.level == Level::Rules && !criteria.use_referee {
            (self.level, self.finding) = (Level::None, Some(Finding::Differs));
        } else if self.level < criteria.required {
            self.finding = Some(Finding::Wording);
        } else {
            return;
        }
        self.difference =
            compare::difference(expected, &self.actual, criteria.required.max(Level::Text));
        if let Some(difference) = &self.difference {
            self.expected = Some(expected.up_to(difference.step));
            self.actual = self.actual.up_to(difference.step);
        }
    }
}
