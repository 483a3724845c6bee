//! Talks to a program in GTP: one line to it, and back an answer that ends with an empty line.

use anyhow::Result;

use super::process::Process;
use super::scratch::Scratch;
use crate::text;
use crate::transcript::Ending;

/// One run of a program that speaks GTP.
pub struct Engine<'a> {
    pub(super) process: Process,
    pub(super) scratch: &'a Scratch,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    /// What follows `=`.
    Answer(String),
    /// What follows `?`.
    Refusal(String),
    /// No whole answer came.
    Missing { printed: String, ending: Ending },
}

impl Engine<'_> {
    pub fn ask(&mut self, command: &str) -> Result<Reply> {
        self.process.type_line(command)?;
        let is_whole = |output: &[u8]| read(&String::from_utf8_lossy(output)).is_some();
        let (printed, ending) = self.process.reply_until(is_whole)?;
        let printed = text::plain(&self.scratch.without_own_path(&printed));
        Ok(read(&printed).unwrap_or(Reply::Missing { printed, ending }))
    }
}

/// Other lines are passed over, because a program's own notes come on the same screen.
fn read(printed: &str) -> Option<Reply> {
    let mut lines = printed.split_inclusive('\n');
    let reply = lines.find_map(|line| {
        let (sign, rest) = line.split_once(char::is_whitespace)?;
        match sign {
            "=" => Some(Reply::Answer(rest.trim().into())),
            "?" => Some(Reply::Refusal(rest.trim().into())),
            _ => None,
        }
    })?;
    let is_closed = lines.any(|line| line.ends_with('\n') && line.trim().is_empty());
    is_closed.then_some(reply)
}

#[cfg(test)]
mod tests {
    use super::{Reply, read};

    #[test]
    fn an_answer_is_whole_at_its_empty_line() {
        for early in ["", "= c3", "= c3\n", "= c3\n ", "c3\n\n", "=====\n\n"] {
            assert_eq!(read(early), None, "{early:?}");
        }
        for whole in ["= c3\n\n", "\nthinking\n\n=  c3 \r\nnote\r\n\r\n"] {
            assert_eq!(read(whole), Some(Reply::Answer("c3".into())), "{whole:?}");
        }
        assert_eq!(read("=\n\n"), Some(Reply::Answer(String::new())));
        assert_eq!(read("? no\n\n"), Some(Reply::Refusal("no".into())));
    }
}
