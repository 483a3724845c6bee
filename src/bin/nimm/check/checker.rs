//! Checks one submission against one stage.

use anyhow::Result;
use nimm::Lang;

use super::live::LiveProgram;
use super::scenarios::Scenarios;
use super::{Outcome, Settings, Verdict, pasted};
use crate::course::{Opponent, ScenarioRun, Stage};
use crate::referee::{self, Finding, Level, PassCriteria, ScenarioResult};
use crate::submission::{self, Program, Submission};
use crate::transcript::{Ending, Transcript};
use crate::{reading, text};

/// A submission that has been built, and can be checked against any stage.
///
/// Every error from here means that the check could not run. A student's faults are outcomes.
pub struct Checker<'a> {
    settings: &'a Settings,
    lang: Lang,
    subject: Subject,
    /// The language of the source code's strings, for a program that prints nothing.
    written_in: Option<Lang>,
}

/// What is being checked.
enum Subject {
    Running(Box<LiveProgram>),
    Pasted(Vec<Transcript>),
    /// With the compiler's message.
    BuildFailed(String),
}

impl<'a> Checker<'a> {
    /// `lang` is the language of errors, and of a program that speaks both.
    pub fn open(submission: &Submission, settings: &'a Settings, lang: Lang) -> Result<Self> {
        let running =
            |program| Subject::Running(Box::new(LiveProgram::new(program, &settings.answers)));
        let subject = match submission {
            Submission::Path(path) => Program::build(path, &settings.run, lang)?
                .map_or_else(Subject::BuildFailed, running),
            Submission::Command(words) => {
                running(Program::from_command(words, &settings.run, lang)?)
            }
            Submission::Pasted(text) => Subject::Pasted(submission::pasted::games(text)),
        };
        Ok(Checker {
            settings,
            lang,
            subject,
            written_in: submission.written_in(),
        })
    }

    pub(super) fn is_pasted(&self) -> bool {
        matches!(self.subject, Subject::Pasted(_))
    }

    /// The program, if there is one that can play more games.
    pub(super) fn live_program(&mut self) -> Option<&mut LiveProgram> {
        match &mut self.subject {
            Subject::Running(live) => Some(live),
            _ => None,
        }
    }

    /// Checks a stage, at the level that the settings require.
    pub fn check(&mut self, stage: &'static Stage) -> Result<Outcome> {
        self.check_at_level(stage, self.settings.required)
    }

    pub fn check_at_level(&mut self, stage: &'static Stage, required: Level) -> Result<Outcome> {
        let scenarios = Scenarios::of(stage, self.settings.snapshots.as_deref(), self.lang)?;
        let mut outcome = Outcome {
            stage,
            required: if stage.has_snapshots() {
                required
            } else {
                Level::Rules
            },
            spoken: self.written_in,
            games: Vec::new(),
            unshown: Vec::new(),
        };
        let played = match &mut self.subject {
            Subject::Running(live) => {
                live.play(stage, scenarios.games(stage, self.settings.non_numbers))?
            }
            Subject::Pasted(transcripts) => pasted::played(stage, transcripts),
            Subject::BuildFailed(complaint) => {
                outcome.games.push(build_failure(complaint));
                return Ok(outcome);
            }
        };
        let own_words = |played: &ScenarioRun| match played.transcript.ending {
            Ending::Failed if played.transcript.typed.is_empty() => None,
            _ => reading::language(&played.transcript.up_to(2).screen()),
        };
        outcome.spoken = played.iter().find_map(own_words).or(self.written_in);
        outcome.games = referee::judge(
            &played,
            &PassCriteria {
                known: &scenarios.known,
                required: outcome.required,
                lang: outcome.spoken.unwrap_or(self.lang),
                use_referee: scenarios.use_referee,
            },
        );

        let must_vary = stage.setups[0].opponent == Opponent::Random;
        if let Some(live) = self.live_program()
            && must_vary
            && outcome.verdict() == Verdict::Pass
            && !live.computer_varies(&played)?
        {
            outcome.games[0].level = Level::None;
            outcome.games[0].finding = Some(Finding::ComputerNotRandom);
        }
        if self.is_pasted() {
            pasted::raise_doubts(&mut outcome.games, &played, self.settings.non_numbers);
            outcome.unshown = pasted::unshown(&played);
        }
        Ok(outcome)
    }
}

fn build_failure(complaint: &str) -> ScenarioResult {
    let message = text::plain(complaint).trim_end().to_string();
    ScenarioResult {
        name: "build".into(),
        flags: &[],
        level: Level::None,
        has_snapshot: false,
        finding: Some(Finding::DoesNotCompile { message }),
        actual: Transcript {
            printed: vec![String::new()],
            typed: Vec::new(),
            ending: Ending::Failed,
        },
        expected: None,
        difference: None,
    }
}
