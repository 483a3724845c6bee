//! Everything that can be wrong with a program, or that keeps the check from being sure.

use nimm::game::Player;

use super::{CodeFinding, Loss};
use crate::submission::diagnostics;

/// A mistake or a doubt. `typed` is always the wrong numbers that were just typed, as in `0, 3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    DoesNotCompile {
        message: String,
    },
    Crash {
        message: String,
    },
    NeverReads,
    Spins,
    Floods,
    TooMuchMemory,
    Unflushed,
    NoPrompt,
    NoPile,
    WrongStart {
        expected: i64,
        shown: i64,
    },
    WrongPile {
        expected: i64,
        shown: i64,
    },
    NoPlayer,
    TurnDoesNotChange {
        shown: i64,
    },
    WrongPlayer {
        expected: Player,
        shown: i64,
    },
    NoExtraTurn {
        left: i64,
    },
    RefusesLegal {
        taken: i64,
        stones: i64,
    },
    NoValidation {
        typed: String,
        took: i64,
    },
    AcceptsInvalid {
        typed: String,
        took: i64,
    },
    AsksOnlyOnce {
        typed: String,
        took: i64,
    },
    InvalidLosesTurn {
        typed: String,
    },
    QuitsOnInvalid {
        typed: String,
    },
    AcceptsOverdraw {
        taken: i64,
        stones: i64,
    },
    OverdrawNeverEnds {
        taken: i64,
        stones: i64,
    },
    OverdrawNoWinner {
        taken: i64,
        stones: i64,
    },
    StopsAtOne,
    EndsEarly {
        stones: i64,
    },
    PlaysOn,
    EarlyGameOver {
        stones: i64,
    },
    EarlyWinner {
        stones: i64,
    },
    WrongWinner {
        last_stone_wins: bool,
    },
    NoSuchWinner {
        shown: i64,
    },
    NoWinner,
    NoMenu,
    IgnoresFlags {
        flags: String,
    },
    NoComputer,
    ComputerIllegal {
        taken: i64,
        stones: i64,
    },
    ComputerNotRandom,
    ComputerMissesWin {
        taken: i64,
        stones: i64,
        best: i64,
    },
    /// The game is right, but its text is further from the snapshots than `--match` allows.
    Wording,
    /// The game is not that of the instructor's own snapshots, which the referee cannot read.
    Differs,
    Code(CodeFinding),
    /// Too many games on the ladder were lost, and this is how.
    Lost(Loss),

    // The rest are doubts: the check cannot tell, and a person has to look.
    Question {
        asked: String,
    },
    OnlyLoser,
    UnreadEnding {
        line: String,
    },
    OtherMenu,
    NothingTyped,
    Unfinished,
    SourceCode,
    MissingStart,
    NonNumber {
        typed: String,
    },
    NoteOrResult {
        line: String,
    },
}

/// Writes `id` and the list of every id from one table, so that the list is always complete.
macro_rules! ids {
    ($($variant:ident => $id:literal,)*) => {
        impl Finding {
            /// Its name in JSON and CSV, which never changes.
            pub fn id(&self) -> &'static str {
                match self {
                    $(Finding::$variant { .. } => $id,)*
                    Finding::Code(finding) => finding.id(),
                    Finding::Lost(loss) => loss.id(),
                }
            }
        }

        #[cfg(test)]
        const IDS: &[&str] = &[$($id),*];
    };
}

ids! {
    DoesNotCompile => "does-not-compile",
    Crash => "crash",
    NeverReads => "never-reads",
    Spins => "spins",
    Floods => "floods",
    TooMuchMemory => "too-much-memory",
    Unflushed => "unflushed-prompt",
    NoPrompt => "no-prompt",
    NoPile => "no-pile",
    WrongStart => "wrong-start",
    WrongPile => "wrong-pile",
    NoPlayer => "no-player",
    TurnDoesNotChange => "turn-does-not-change",
    WrongPlayer => "wrong-player",
    NoExtraTurn => "no-extra-turn",
    RefusesLegal => "refuses-legal-move",
    NoValidation => "no-validation",
    AcceptsInvalid => "accepts-invalid",
    AsksOnlyOnce => "asks-only-once",
    InvalidLosesTurn => "invalid-loses-turn",
    QuitsOnInvalid => "quits-on-invalid",
    AcceptsOverdraw => "accepts-overdraw",
    OverdrawNeverEnds => "overdraw-never-ends",
    OverdrawNoWinner => "overdraw-no-winner",
    StopsAtOne => "stops-at-one",
    EndsEarly => "ends-early",
    PlaysOn => "plays-on",
    EarlyGameOver => "early-game-over",
    EarlyWinner => "early-winner",
    WrongWinner => "wrong-winner",
    NoSuchWinner => "no-such-winner",
    NoWinner => "no-winner",
    NoMenu => "no-opening-question",
    IgnoresFlags => "ignores-flags",
    NoComputer => "no-computer",
    ComputerIllegal => "computer-illegal-move",
    ComputerNotRandom => "computer-not-random",
    ComputerMissesWin => "computer-misses-win",
    Wording => "wording",
    Differs => "differs-from-recording",
    Question => "question",
    OnlyLoser => "only-loser",
    UnreadEnding => "unread-ending",
    OtherMenu => "other-menu",
    NothingTyped => "nothing-typed",
    Unfinished => "unfinished",
    SourceCode => "source-code",
    MissingStart => "missing-start",
    NonNumber => "non-number",
    NoteOrResult => "note-or-result",
}

impl Finding {
    /// Whether this is a doubt for a person to settle, and no proven fault.
    pub fn is_doubt(&self) -> bool {
        matches!(
            self,
            Finding::Question { .. }
                | Finding::OnlyLoser
                | Finding::UnreadEnding { .. }
                | Finding::OtherMenu
                | Finding::NothingTyped
                | Finding::Unfinished
                | Finding::SourceCode
                | Finding::MissingStart
                | Finding::NonNumber { .. }
                | Finding::NoteOrResult { .. }
        )
    }

    /// The same, with only a compiler's first error, which often causes the others.
    pub fn first_error_only(&self) -> Finding {
        let Finding::DoesNotCompile { message } = self else {
            return self.clone();
        };
        let first = diagnostics::first_error(message);
        Finding::DoesNotCompile {
            message: first.unwrap_or(message).to_string(),
        }
    }

    /// What a compiler or a crashing program printed.
    pub fn program_message(&self) -> Option<&str> {
        match self {
            Finding::DoesNotCompile { message } | Finding::Crash { message } => Some(message),
            Finding::Code(CodeFinding::ChangedSignature { error }) => Some(error),
            Finding::Code(CodeFinding::Panic { message, .. }) => Some(message),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::IDS;

    /// The referee's tests show each finding in that file with a case.
    #[test]
    fn the_referees_tests_know_every_id() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/referee/mistakes.txt");
        let listed = std::fs::read_to_string(path).unwrap();
        let ids: BTreeSet<&str> = IDS.iter().copied().collect();
        assert_eq!(ids, listed.lines().collect());
    }
}
