//! The brackets and semicolons of SGF, which are the same for every game.

use super::error::{Cause, RawError};

/// One value of a property. `AB[a1][b2]` gives two, both named `AB`.
pub(super) struct Property<'a> {
    pub name: &'a str,
    pub value: &'a str,
    offset: usize,
}

impl Property<'_> {
    /// Whether this is the property of that name. Old files spell `AB` out as `AddBlack`.
    pub fn is(&self, name: &str) -> bool {
        let capitals = self.name.chars().filter(char::is_ascii_uppercase);
        self.name.eq_ignore_ascii_case(name) || capitals.eq(name.chars())
    }

    pub fn error(&self, cause: Cause) -> RawError {
        RawError {
            offset: self.offset,
            excerpt: format!("{}[{}]", self.name, self.value),
            cause,
        }
    }
}

/// The longest name of a property, with room to spare for those that are spelled out.
const LONGEST_NAME: usize = 64;

/// The properties along the first game's main line, in order.
///
/// The main line takes the first branch at every fork, so it is all that comes before the first
/// `)`. The rest is only checked. Counting brackets needs no recursion, however deep they go.
pub(super) fn main_line(text: &str) -> Result<Vec<Property<'_>>, RawError> {
    let mut reader = Reader { text, offset: 0 };
    reader.offset = start(text).ok_or_else(|| reader.error(Cause::NoRecord))?;

    let mut properties = Vec::new();
    let mut main_line_length = None;
    let mut depth = 0_usize;
    let mut previous = ')';
    loop {
        let next = reader.peek().ok_or_else(|| reader.error(Cause::CutShort))?;
        match (previous, next) {
            (';' | ')', '(') => depth += 1,
            (';' | ')', ')') => {
                depth -= 1;
                main_line_length.get_or_insert(properties.len());
            }
            (';' | '(', ';') => {}
            (';', letter) if letter.is_ascii_alphabetic() => {
                reader.property(&mut properties)?;
                continue;
            }
            _ => return Err(reader.error(Cause::Unexpected)),
        }
        if depth == 0 {
            reader.check_last_bracket()?;
            properties.truncate(main_line_length.unwrap_or(0));
            return Ok(properties);
        }
        previous = next;
        reader.offset += 1;
    }
}

/// Where the first `(;` is. A record may follow other text, such as the start of an e-mail.
fn start(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices('(').map(|(offset, _)| offset);
    brackets.find(|offset| text[offset + 1..].trim_start().starts_with(';'))
}

struct Reader<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// Skips spaces, and shows the character after them.
    fn peek(&mut self) -> Option<char> {
        self.offset = self.text.len() - self.rest().trim_start().len();
        self.rest().chars().next()
    }

    fn error(&self, cause: Cause) -> RawError {
        RawError {
            offset: self.offset,
            excerpt: self.rest().chars().take(1).collect(),
            cause,
        }
    }

    /// Reads a name and all of its values.
    fn property(&mut self, properties: &mut Vec<Property<'a>>) -> Result<(), RawError> {
        let mut offset = self.offset;
        let letters = self.rest().bytes().take_while(u8::is_ascii_alphabetic);
        let name = &self.rest()[..letters.take(LONGEST_NAME).count()];
        self.offset += name.len();
        if self.peek() != Some('[') {
            return Err(RawError {
                offset,
                excerpt: name.to_string(),
                cause: Cause::NoValue,
            });
        }
        while self.peek() == Some('[') {
            let value = self.value()?.trim();
            properties.push(Property {
                name,
                value,
                offset,
            });
            self.peek();
            offset = self.offset;
        }
        Ok(())
    }

    /// Reads from a `[` to its `]`. A backslash makes the next character ordinary.
    fn value(&mut self) -> Result<&'a str, RawError> {
        let rest = self.rest();
        let mut characters = rest.char_indices();
        while let Some((index, character)) = characters.next() {
            if character == '\\' {
                characters.next();
            } else if character == ']' {
                self.offset += index + 1;
                return Ok(&rest[1..index]);
            }
        }
        Err(self.error(Cause::OpenValue))
    }

    /// Other text or games may follow a game. But if moves follow, the `)` was a mistake.
    fn check_last_bracket(&self) -> Result<(), RawError> {
        let after = self.rest()[1..].trim_start();
        let first_word = after.split([' ', '\n', '(']).next().unwrap_or("");
        if after.starts_with(';') || first_word.contains('[') {
            return Err(self.error(Cause::Unexpected));
        }
        Ok(())
    }
}
