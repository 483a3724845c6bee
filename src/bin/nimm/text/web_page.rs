//! The text of a web page, which is how course sites hand over what was pasted into them.

/// A course site puts its own heading above the student's text.
const HIDDEN: [&str; 5] = ["head", "title", "script", "style", "h1"];
const BLOCKS: [&str; 8] = ["p", "div", "pre", "li", "tr", "h2", "h3", "blockquote"];
const LONGEST_ENTITY: usize = 10;

pub fn from_web_page(page: &str) -> String {
    let mut text = String::new();
    let (mut hidden_by, mut is_preformatted) = (None, false);
    let mut rest = page;
    loop {
        let (words, tag, after) = next_tag(rest);
        if hidden_by.is_none() {
            add(&mut text, words, is_preformatted);
        }
        let Some(tag) = tag else {
            return text;
        };
        let opens = !tag.starts_with('/');
        let mut name = tag.trim_start_matches('/').split([' ', '\n', '\t', '/']);
        let name = name.next().unwrap_or_default().to_ascii_lowercase();
        match name.as_str() {
            "body" => hidden_by = None,
            _ if hidden_by.is_some() => hidden_by = hidden_by.filter(|open| *open != name),
            "br" => text.push('\n'),
            hidden if opens && HIDDEN.contains(&hidden) => hidden_by = Some(name),
            block if BLOCKS.contains(&block) => {
                end_line(&mut text);
                if block == "pre" {
                    is_preformatted = opens;
                }
            }
            _ => {}
        }
        rest = after;
    }
}

/// The words before the next tag, what stands inside it, and all that follows.
fn next_tag(page: &str) -> (&str, Option<&str>, &str) {
    let starts_a_tag = |c: char| c.is_ascii_alphabetic() || "/!?".contains(c);
    let mut marks = page.match_indices('<');
    let Some((at, _)) = marks.find(|(at, _)| page[at + 1..].starts_with(starts_a_tag)) else {
        return (page, None, "");
    };
    let inside = &page[at + 1..];
    let end = if inside.starts_with("!--") {
        "-->"
    } else {
        ">"
    };
    let (tag, after) = inside.split_once(end).unwrap_or((inside, ""));
    (&page[..at], Some(tag), after)
}

/// Outside `<pre>`, the page's own indentation and blank lines are not the student's.
fn add(text: &mut String, words: &str, is_preformatted: bool) {
    if is_preformatted {
        return text.push_str(&unescape(words));
    }
    for (index, line) in words.split('\n').enumerate() {
        if index > 0 {
            end_line(text);
        }
        let line = if is_at_line_start(text) {
            line.trim_ascii_start()
        } else {
            line
        };
        text.push_str(&unescape(line));
    }
}

fn is_at_line_start(text: &str) -> bool {
    text.is_empty() || text.ends_with('\n')
}

fn end_line(text: &mut String) {
    if !is_at_line_start(text) {
        text.push('\n');
    }
}

fn unescape(words: &str) -> String {
    let mut pieces = words.split('&');
    let mut text = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let split = piece.split_once(';');
        let split = split.filter(|(name, _)| name.len() <= LONGEST_ENTITY);
        let known = split.and_then(|(name, rest)| Some((entity(name)?, rest)));
        let (character, rest) = known.unwrap_or(('&', piece));
        text.push(character);
        text.push_str(rest);
    }
    text
}

#[rustfmt::skip]
fn entity(name: &str) -> Option<char> {
    if let Some(number) = name.strip_prefix('#') {
        return char::from_u32(match number.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => number.parse().ok()?,
        });
    }
    Some(match name {
        "amp" => '&', "lt" => '<', "gt" => '>', "quot" => '"', "apos" => '\'', "nbsp" => ' ',
        "lsquo" => '‘', "rsquo" => '’', "ldquo" => '“', "rdquo" => '”', "hellip" => '…',
        "ndash" => '–', "mdash" => '—', "acirc" => 'â', "imath" | "inodot" => 'ı', "Idot" => 'İ',
        "ccedil" => 'ç', "gbreve" => 'ğ', "ouml" => 'ö', "scedil" => 'ş', "uuml" => 'ü',
        "Ccedil" => 'Ç', "Gbreve" => 'Ğ', "Ouml" => 'Ö', "Scedil" => 'Ş', "Uuml" => 'Ü',
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::from_web_page as text;

    #[test]
    fn a_page_reads_as_the_student_pasted_it() {
        let page = "<!DOCTYPE html><head><title>4</title></head>\n<body><h1>Nimm: A</h1>\n  \
            <p>L&uuml;tfen <b>1</b>:&nbsp;2<BR />\n ta&#351; &#x131; < & &x;</p><!-- a > b -->\
            <p>&nbsp;</p><pre> a\n\nb</pre><script>c()</script>";
        assert_eq!(text(page), "Lütfen 1: 2\ntaş ı < & &x;\n \n a\n\nb\n");
    }
}
