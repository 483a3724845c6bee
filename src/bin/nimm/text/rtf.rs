//! The text of a Rich Text file, which is what TextEdit and WordPad save unless told otherwise.

use encoding_rs::WINDOWS_1254;

/// Groups that hold settings, and no text.
const SETTINGS: [&str; 6] = ["*", "fonttbl", "colortbl", "stylesheet", "info", "pict"];

/// What holds until the `}` of the group in which it was set.
#[derive(Clone, Copy)]
struct Group {
    is_hidden: bool,
    /// How many characters follow each `\u351`, for readers that know no Unicode.
    stand_ins: usize,
}

/// The plain text, or `None` if this is no Rich Text.
pub fn from_rtf(file: &str) -> Option<String> {
    let mut rest = file.trim_start().strip_prefix("{\\rtf")?;
    rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let mut group = Group {
        is_hidden: false,
        stand_ins: 1,
    };
    let (mut text, mut outer, mut to_skip) = (String::new(), Vec::new(), 0);
    while let Some(first) = rest.chars().next() {
        rest = &rest[first.len_utf8()..];
        let mut stand_ins = 0;
        let mut shown = None;
        match first {
            '{' => outer.push(group),
            '}' => group = outer.pop().unwrap_or(group),
            '\n' => {}
            '\\' => match command(&mut rest) {
                ("par" | "line" | "row" | "\n", _) => shown = Some('\n'),
                ("tab", _) => shown = Some('\t'),
                ("~", _) => shown = Some(' '),
                ("_" | "endash", _) => shown = Some('-'),
                (sign @ ("\\" | "{" | "}"), _) => shown = sign.chars().next(),
                ("'", Some(byte)) => shown = WINDOWS_1254.decode(&[byte as u8]).0.chars().next(),
                ("u", Some(unit)) => {
                    shown = Some(char::from_u32(u32::from(unit as u16)).unwrap_or('\u{fffd}'));
                    stand_ins = group.stand_ins;
                }
                ("uc", Some(count)) => group.stand_ins = count.unsigned_abs() as usize,
                (name, _) => group.is_hidden |= SETTINGS.contains(&name),
            },
            _ => shown = Some(first),
        }
        match shown {
            Some(_) if to_skip > 0 => to_skip -= 1,
            Some(c) if !group.is_hidden => {
                text.push(c);
                to_skip = stand_ins;
            }
            _ => {}
        }
    }
    Some(text)
}

/// Takes what follows a backslash: a sign, a byte as in `'fc`, or a word with its number.
fn command<'a>(rest: &mut &'a str) -> (&'a str, Option<i32>) {
    let mut take = |length: usize| {
        let (taken, left) = rest.split_at_checked(length).unwrap_or(("", rest));
        *rest = left;
        (taken, left)
    };
    let (_, all) = take(0);
    let letters = all.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (name, after) = take(letters.max(1));
    if name == "'" {
        return (name, i32::from_str_radix(take(2).0, 16).ok());
    } else if letters == 0 {
        return (name, None);
    }
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || *byte == b'-';
    let (number, after) = take(after.bytes().take_while(is_numeric).count());
    take(usize::from(after.starts_with(' ')));
    (name, number.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_edit_and_word_pad_read_alike() {
        for saved in [
            "{\\rtf1\\ansi{\\fonttbl\\f0 Menlo;}\n{\\*\\x;;}\\cf0 L\\'fctfen ta\\uc0\\u351  \\{2\\}\\\n}",
            "{\\rtf1\\uc1{\\colortbl;}\\pard L\\'fctfen {\\b ta\\u351?} \\{2\\}\\par\n}",
            "{\\rtf1\\ansicpg1254 L\\u252\\'fctfen ta\\'fe\\~\\{2\\}\\line\\",
        ] {
            assert_eq!(from_rtf(saved).unwrap(), "Lütfen taş {2}\n", "{saved}");
        }
        assert_eq!(from_rtf("{20 stones}"), None);
    }
}
