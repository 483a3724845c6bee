//! Reads the tables in `cases/`. A case names a file in `programs/`, the check's flags and the
//! label. Each pair of lines under it replaces some text of the program, with `⏎` for a line end:
//!
//! ```text
//! copy_per_player.py --stage 4 => asks-only-once
//!   - while b != 1
//!   + if b != 1
//! ```

use std::fs;

const TABLES: [&str; 5] = [
    include_str!("../cases/stage4.txt"),
    include_str!("../cases/early_stages.txt"),
    include_str!("../cases/extensions.txt"),
    include_str!("../cases/computers.txt"),
    include_str!("../cases/odd_programs.txt"),
];

#[derive(Debug)]
pub struct Case {
    pub command: &'static str,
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

    pub fn file(&self) -> &'static str {
        self.command.split(' ').next().unwrap()
    }

    /// The level that passes is `rules`, unless the case says otherwise.
    pub fn flags(&self) -> Vec<&'static str> {
        let mut flags = Vec::from_iter(self.command.split(' ').skip(1));
        if !flags.contains(&"--match") {
            flags.extend(["--match", "rules"]);
        }
        flags
    }

    /// Bytes, because one program is not saved as UTF-8.
    pub fn source(&self) -> Vec<u8> {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/referee/programs/");
        let mut source = fs::read(folder.to_string() + self.file()).unwrap();
        for edit in self.edits.chunks(2) {
            let text = String::from_utf8(source).unwrap().replace("\r\n", "\n");
            assert!(text.contains(&edit[0]), "nothing to replace in {self:?}");
            source = text.replace(&edit[0], &edit[1]).into();
        }
        source
    }
}
