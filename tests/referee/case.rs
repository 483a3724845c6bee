//! Reads the tables in `cases/`. A case names a file in `programs/`, the check's flags and the
//! label. Each pair of lines under it replaces some text of the program, with `⏎` for a line end:
//!
//! ```text
//! copy_per_player.py --stage 4 => asks-only-once
//!   - while b != 1
//!   + if b != 1
//! ```

use std::fs;

use crate::common::{crate_file, edited};

const TABLES: [&str; 4] = [
    include_str!("cases/stage4.txt"),
    include_str!("cases/early_stages.txt"),
    include_str!("cases/extensions.txt"),
    include_str!("cases/computers.txt"),
];

#[derive(Debug)]
pub struct Case {
    command: &'static str,
    /// The level reached, or the mistakes to be named and no others.
    pub label: &'static str,
    /// Old text and new text, in turn.
    edits: Vec<String>,
}

impl Case {
    pub fn all() -> Vec<Case> {
        let mut cases: Vec<Case> = Vec::new();
        for line in TABLES.iter().flat_map(|table| table.lines()) {
            if let Some(edit) = line.strip_prefix("  ") {
                let text = edit.get(2..).unwrap_or_default().replace('⏎', "\n");
                cases.last_mut().unwrap().edits.push(text);
            } else if !line.is_empty() {
                let (command, label) = line.split_once(" => ").expect(line);
                let edits = Vec::new();
                cases.push(Case {
                    command,
                    label,
                    edits,
                });
            }
        }
        cases
    }

    /// A complaint, if the check does not agree with the label.
    pub fn misjudged(&self) -> Option<String> {
        let mut args: Vec<&str> = self.command.split(' ').collect();
        let name = args.remove(0);
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, self.source(name)).unwrap();
        if !args.contains(&"--match") {
            args.extend(["--match", "rules"]);
        }
        args.push(path.to_str().unwrap());
        let judgement = super::judgement(&args);
        (judgement != self.label).then(|| format!("\n{self:?}\n    was judged {judgement}"))
    }

    fn source(&self, name: &str) -> String {
        let mut source = crate_file(&format!("tests/referee/programs/{name}"));
        for edit in self.edits.chunks(2) {
            source = edited(&source, &edit[0], &edit[1]);
        }
        source
    }
}
