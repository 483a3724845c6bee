//! From the text of a file back to the lines that stood on the screen.

use unicode_normalization::UnicodeNormalization;

use crate::text;

/// Each line with its `\n`, and without what no reader sees: colour codes, NULs and padding.
pub fn lines(pasted: &str) -> Vec<String> {
    // An old Windows console draws the escape character as an arrow.
    let pasted = pasted.replace("←[", "\u{1b}[");
    let mut screen = String::new();
    for c in pasted.nfc() {
        match c {
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{2028}' | '\u{2029}' => screen.push('\n'),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => {}
            // A recorded terminal keeps the keys that were rubbed out.
            '\u{8}' if !screen.ends_with('\n') => drop(screen.pop()),
            _ if c.is_whitespace() && c != '\t' => screen.push(' '),
            _ => screen.push(c),
        }
    }
    let screen = text::plain(&screen);
    screen.split_inclusive('\n').map(without_padding).collect()
}

/// Some terminals fill each copied line with spaces.
fn without_padding(line: &str) -> String {
    let end = if line.ends_with('\n') { "\n" } else { "" };
    format!("{}{end}", line.trim_end())
}
