//! How a game and a differing line are put into words, for every kind of report.

use nimm::{Lang, phrase};

use super::result::{Origin, ScenarioResult};
use super::wording::Difference;
use crate::text;

const WIDEST_LINE: usize = 160;

impl ScenarioResult {
    /// The line above the evidence. A match and source code need none.
    pub fn heading(&self, lang: Lang) -> Option<String> {
        let name = &self.name;
        match self.origin {
            Origin::Game => Some(self.game_heading(lang)),
            Origin::Test => Some(phrase!(lang, tr: "`{name}` testi", en: "The test `{name}`")),
            Origin::Match | Origin::Source => None,
        }
    }

    /// The game's name, and what was typed in it.
    fn game_heading(&self, lang: Lang) -> String {
        let (name, typed) = (
            text::plain(&self.name),
            text::plain(&self.actual.typed.join(" ")),
        );
        let mut heading = if typed.is_empty() {
            phrase!(lang, tr: "`{name}` oyunu, hiçbir şey yazılmadan", en: "The game `{name}`, before anything is typed")
        } else {
            phrase!(lang, tr: "`{name}` oyunu, yazılanlar: {typed}", en: "The game `{name}`, typing: {typed}")
        };
        if !self.flags.is_empty() {
            heading += &format!(" ({})", self.flags.join(" "));
        }
        heading
    }
}

impl Difference {
    /// The two lines, with everything that cannot be seen spelled out.
    pub fn describe(&self, lang: Lang) -> String {
        let show = |line: &str| {
            if line.is_empty() {
                lang.pick("(hiçbir şey)", "(nothing)").to_string()
            } else {
                text::shorten(&text::visible(line, &self.expected), WIDEST_LINE)
            }
        };
        let (line, expected, actual) = (self.line, show(&self.expected), show(&self.actual));
        phrase!(lang,
            tr: "İlk fark, {line}. satırda (· boşluk, ⏎ satır sonu):\n  beklenen: {expected}\n  sizinki:  {actual}",
            en: "First difference, on line {line} (· is a space, ⏎ a line end):\n  expected: {expected}\n  yours:    {actual}")
    }
}
