//! The ways in which a program ends early.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use crate::{Lang, phrase};

/// Why a program cannot go on.
#[derive(Debug)]
#[non_exhaustive]
pub enum Stop {
    /// The input ended while the program waited for an answer. Exit code 1.
    EndOfInput,
    /// The program was asked for something that it cannot do; the text says why. Exit code 2.
    Refused(String),
    /// Reading or writing failed. Exit code 1; but a closed pipe, as after `| head`, is a quiet 0.
    Io(io::Error),
}

impl Stop {
    pub(super) fn report(self, lang: Lang) -> ExitCode {
        let (message, code) = match self {
            Stop::EndOfInput => {
                // Ctrl-D leaves the cursor just after the prompt.
                let new_line = if io::stdin().is_terminal() { "\n" } else { "" };
                let message = phrase!(lang,
                    tr: "{new_line}Girdi, oyun bitmeden sona erdi.",
                    en: "{new_line}The input ended before the game did.");
                (message, 1)
            }
            Stop::Refused(reason) => (reason, 2),
            Stop::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Stop::Io(error) => {
                let message = phrase!(lang,
                    tr: "Okuma ya da yazma başarısız oldu: {error}",
                    en: "Reading or writing failed: {error}");
                (message, 1)
            }
        };
        // If stderr is closed too, there is nowhere to report that.
        let _ = writeln!(anstream::stderr(), "{message}");
        ExitCode::from(code)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        Stop::Io(error)
    }
}
