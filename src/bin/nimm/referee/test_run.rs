//! From what a program of Rust tests printed to a finding.

use super::CodeFinding;
use crate::course::Mistake;
use crate::text;
use crate::transcript::Ending;

const LONGEST_MESSAGE: usize = 200;

/// One run of a program of tests.
pub struct TestRun {
    pub printed: String,
    pub ending: Ending,
}

/// A finding, and the case that shows it. The case is empty where the test could not tell it.
pub type Found = (CodeFinding, String);

struct Panic<'a> {
    /// Such as `src/pile.rs:12`.
    place: String,
    message: &'a str,
}

impl TestRun {
    /// Code that exits with 0 has not passed, so the harness must say so too.
    pub fn passed(&self) -> bool {
        self.ending == Ending::Finished && self.printed.contains("test result: ok.")
    }

    /// What one of our tests found in the learner's code.
    pub fn judge_code(&self, mistake: &'static Mistake) -> Option<Found> {
        if self.passed() {
            return None;
        }
        let panics = self.panics();
        let is_the_tests = |panic: &&Panic| panic.place.starts_with("tests/");
        let case = panics.iter().find(is_the_tests).map(|panic| panic.message);
        let finding = self.cut_short().unwrap_or_else(|| match panics.first() {
            Some(first) if is_the_tests(&first) => CodeFinding::Typical(mistake),
            Some(first) => first.finding(),
            None => CodeFinding::Exits,
        });
        Some((finding, case.unwrap_or_default().to_string()))
    }

    /// What is wrong with the learner's tests, if they were run on right code.
    pub fn judge_tests(&self) -> Option<Found> {
        if self.passed() {
            return None;
        }
        Some(match (self.cut_short(), self.panics().first()) {
            (Some(finding), _) => (finding, String::new()),
            (None, Some(first)) if first.is_todo() => (first.finding(), String::new()),
            (None, Some(Panic { place, message })) => {
                (CodeFinding::WrongTest, format!("{place}\n{message}"))
            }
            (None, None) if self.printed.contains("FAILED") => {
                (CodeFinding::WrongTest, String::new())
            }
            (None, None) => (CodeFinding::Exits, String::new()),
        })
    }

    /// The name of the first test that failed. The harness lists them at its end.
    pub fn first_failure(&self) -> Option<&str> {
        let (_, names) = self.printed.rsplit_once("\nfailures:\n")?;
        names.split_whitespace().next()
    }

    pub(super) fn first_panic(&self) -> Option<CodeFinding> {
        self.panics().first().map(Panic::finding)
    }

    fn cut_short(&self) -> Option<CodeFinding> {
        match self.ending {
            Ending::OutOfTime => Some(CodeFinding::Spins),
            Ending::OutOfOutput => Some(CodeFinding::Floods),
            Ending::OutOfMemory => Some(CodeFinding::TooMuchMemory),
            Ending::Waiting => Some(CodeFinding::ReadsInput),
            _ if self.printed.contains("overflowed its stack") => Some(CodeFinding::StackOverflow),
            _ if self.printed.contains("memory allocation of") => Some(CodeFinding::TooMuchMemory),
            _ => None,
        }
    }

    fn panics(&self) -> Vec<Panic<'_>> {
        let reports = self.printed.split(" panicked at ").skip(1);
        reports.filter_map(Panic::read).collect()
    }
}

impl Panic<'_> {
    /// Reads `src/pile.rs:12:5:`, and the lines of the message below it.
    fn read(report: &str) -> Option<Panic<'_>> {
        let (place, rest) = report.split_once(":\n")?;
        let (place, _column) = place.rsplit_once(':')?;
        let ends = ["\n\n", "\nnote: run with", "\nthread '"].map(|end| rest.find(end));
        Some(Panic {
            place: place.replace('\\', "/"),
            message: &rest[..ends.into_iter().flatten().min().unwrap_or(rest.len())],
        })
    }

    fn is_todo(&self) -> bool {
        let starts = ["not yet implemented", "not implemented"];
        starts.iter().any(|start| self.message.starts_with(start))
    }

    fn finding(&self) -> CodeFinding {
        let place = self.place.clone();
        if self.is_todo() {
            return CodeFinding::NotWritten { place };
        }
        let message = text::shorten(&self.message.replace('\n', " "), LONGEST_MESSAGE);
        CodeFinding::Panic { place, message }
    }
}
