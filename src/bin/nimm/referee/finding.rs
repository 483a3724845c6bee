//! Everything that can be wrong with a program, or that keeps the check from being sure.

use nimm::game::Player;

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

impl Finding {
    /// Its name in JSON and CSV, which never changes.
    pub fn id(&self) -> &'static str {
        match self {
            Finding::DoesNotCompile { .. } => "does-not-compile",
            Finding::Crash { .. } => "crash",
            Finding::NeverReads => "never-reads",
            Finding::Spins => "spins",
            Finding::Floods => "floods",
            Finding::TooMuchMemory => "too-much-memory",
            Finding::Unflushed => "unflushed-prompt",
            Finding::NoPrompt => "no-prompt",
            Finding::NoPile => "no-pile",
            Finding::WrongStart { .. } => "wrong-start",
            Finding::WrongPile { .. } => "wrong-pile",
            Finding::NoPlayer => "no-player",
            Finding::TurnDoesNotChange { .. } => "turn-does-not-change",
            Finding::WrongPlayer { .. } => "wrong-player",
            Finding::NoExtraTurn { .. } => "no-extra-turn",
            Finding::RefusesLegal { .. } => "refuses-legal-move",
            Finding::NoValidation { .. } => "no-validation",
            Finding::AcceptsInvalid { .. } => "accepts-invalid",
            Finding::AsksOnlyOnce { .. } => "asks-only-once",
            Finding::InvalidLosesTurn { .. } => "invalid-loses-turn",
            Finding::QuitsOnInvalid { .. } => "quits-on-invalid",
            Finding::AcceptsOverdraw { .. } => "accepts-overdraw",
            Finding::OverdrawNeverEnds { .. } => "overdraw-never-ends",
            Finding::OverdrawNoWinner { .. } => "overdraw-no-winner",
            Finding::StopsAtOne => "stops-at-one",
            Finding::EndsEarly { .. } => "ends-early",
            Finding::PlaysOn => "plays-on",
            Finding::EarlyGameOver { .. } => "early-game-over",
            Finding::EarlyWinner { .. } => "early-winner",
            Finding::WrongWinner { .. } => "wrong-winner",
            Finding::NoSuchWinner { .. } => "no-such-winner",
            Finding::NoWinner => "no-winner",
            Finding::NoMenu => "no-opening-question",
            Finding::IgnoresFlags { .. } => "ignores-flags",
            Finding::NoComputer => "no-computer",
            Finding::ComputerIllegal { .. } => "computer-illegal-move",
            Finding::ComputerNotRandom => "computer-not-random",
            Finding::ComputerMissesWin { .. } => "computer-misses-win",
            Finding::Wording => "wording",
            Finding::Differs => "differs-from-recording",
            Finding::Question { .. } => "question",
            Finding::OnlyLoser => "only-loser",
            Finding::UnreadEnding { .. } => "unread-ending",
            Finding::OtherMenu => "other-menu",
            Finding::NothingTyped => "nothing-typed",
            Finding::Unfinished => "unfinished",
            Finding::SourceCode => "source-code",
            Finding::MissingStart => "missing-start",
            Finding::NonNumber { .. } => "non-number",
            Finding::NoteOrResult { .. } => "note-or-result",
        }
    }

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
        let mut reports = message.split("\n\n");
        let first = reports.find(|report| report.starts_with("error") && report.contains("-->"));
        Finding::DoesNotCompile {
            message: first.unwrap_or(message).to_string(),
        }
    }

    /// What a compiler or a crashing program printed.
    pub fn program_message(&self) -> Option<&str> {
        match self {
            Finding::DoesNotCompile { message } | Finding::Crash { message } => Some(message),
            _ => None,
        }
    }
}
