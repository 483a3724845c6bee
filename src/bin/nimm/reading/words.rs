//! The words of each language, read from the files in `words/`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::text;

const FILES: [(&str, &str); 7] = [
    ("en", include_str!("words/en.toml")),
    ("tr", include_str!("words/tr.toml")),
    ("es", include_str!("words/es.toml")),
    ("pt", include_str!("words/pt.toml")),
    ("de", include_str!("words/de.toml")),
    ("fr", include_str!("words/fr.toml")),
    ("cs", include_str!("words/cs.toml")),
];

pub static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(Dictionary::load);

/// The lists of a word file. Most are named after a word in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    Player,
    First,
    Second,
    /// The `nd` of `2nd player`.
    OrdinalEnding,
    /// The `no` of `Player no. 2`.
    NumberSign,
    Or,
    Wins,
    Loses,
    Not,
    /// Makes a rule or a warning of a sentence, as `if` does.
    Supposes,
    Other,
    You,
    /// The computer's opponent.
    Person,
    Computer,
    Took,
    Take,
    Stone,
    HowMany,
    Asks,
    Turn,
    Left,
    /// Belongs to a menu, or to another question that is no move.
    SetsUp,
    Pause,
    Again,
    Game,
    Over,
    Yes,
    /// Belongs to a student's own note beside a pasted game.
    Note,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WordFile {
    numbers: Vec<String>,
    results: Vec<String>,
    words: HashMap<Meaning, String>,
}

/// What the files say of a word: a bit for each of its meanings, and for each of its languages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    meanings: u32,
    languages: u32,
}

impl Entry {
    pub fn means(self, meaning: Meaning) -> bool {
        self.meanings & 1 << meaning as u32 != 0
    }

    /// The code of its language, if only one has it.
    pub fn language(self) -> Option<&'static str> {
        let only = (0..FILES.len()).find(|index| self.languages == 1 << index)?;
        Some(FILES[only].0)
    }
}

#[derive(Default)]
pub struct Dictionary {
    words: HashMap<String, Entry>,
    stems: HashMap<String, Entry>,
    pub numbers: HashMap<String, i64>,
    /// The known forms of a result, each cut into its parts.
    pub results: Vec<Vec<String>>,
}

impl Dictionary {
    fn load() -> Dictionary {
        let split = |list: &str| Vec::from_iter(text::fold(list).split(' ').map(String::from));
        let mut all = Dictionary::default();
        for (language, (_, file)) in FILES.iter().enumerate() {
            let file: WordFile = toml::from_str(file).expect("a test reads every word file");
            for (meaning, list) in file.words {
                for word in split(&list) {
                    let entry = match word.strip_suffix('*') {
                        Some(stem) => all.stems.entry(stem.into()).or_default(),
                        None => all.words.entry(word).or_default(),
                    };
                    entry.meanings |= 1 << meaning as u32;
                    entry.languages |= 1 << language;
                }
            }
            for (number, list) in (1..).zip(&file.numbers) {
                (all.numbers).extend(split(list).into_iter().map(|word| (word, number)));
            }
            (all.results).extend(file.results.iter().map(|form| split(form)));
        }
        all
    }

    /// `word` is folded already.
    pub fn look_up(&self, word: &str) -> Entry {
        const LONGEST_STEM: usize = 12;
        let ends = 3..=word.len().min(LONGEST_STEM);
        let stems = ends.filter_map(|end| self.stems.get(word.get(..end)?));
        let entries = stems.chain(self.words.get(word));
        entries.fold(Entry::default(), |all, entry| Entry {
            meanings: all.meanings | entry.meanings,
            languages: all.languages | entry.languages,
        })
    }
}
