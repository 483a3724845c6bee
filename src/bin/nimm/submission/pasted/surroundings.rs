//! Knows the text that no game prints: a shell's prompt, source code, and the student's own notes.
//!
//! A line that might be the program's is left in the game, so that no fault is hidden.

use super::ends_a_game;
use crate::reading::Meaning;
use crate::reading::tokens::{self, Token};

/// How lines begin that only a shell or an editor prints.
const SHELL_STARTS: [&str; 4] = ["bash-", "sh-", "Process finished with", "Process returned"];
const CODE_STARTS: [&str; 9] = [
    "def ",
    "fn ",
    "import ",
    "#include",
    "use std",
    "int main",
    "public class ",
    "public static ",
    "let mut ",
];
/// How a string begins in code.
const CODE_SIGNS: [&str; 9] = [
    "(\"", "('", "(f\"", "(f'", "(`", "<< \"", "<<\"", "= f\"", "= \"",
];

/// If this line has a shell's prompt, the part before it, which the program left unfinished.
pub fn before_the_shell(line: &str) -> Option<String> {
    let start = unix_prompt(line).or_else(|| windows_prompt(line));
    let Some(start) = start else {
        return starts_as_a_shell(line).then(String::new);
    };
    // Python's environments put `(venv) ` in front.
    let before = match line[..start].rsplit_once('(') {
        Some((before, name)) if name.ends_with(") ") => before,
        _ => &line[..start],
    };
    // The mark stands for the missing line end, as it does in zsh.
    Some(if before.trim_matches([' ', '[']).is_empty() {
        String::new()
    } else {
        format!("{before}%")
    })
}

/// Where `ali@pc:~/hw2$ ` starts. In `Game overali@pc`, that is known only from the `@` on.
fn unix_prompt(line: &str) -> Option<usize> {
    let (before, after) = line.split_once('@')?;
    let is_in_a_name = |c: char| c.is_alphanumeric() || "._-".contains(c);
    let mut words = after.split_whitespace().take(4);
    let has_a_sign = words.any(|word| word.ends_with(['$', '%', '#']) || word.starts_with("MINGW"));
    if !has_a_sign || !before.ends_with(is_in_a_name) || !after.starts_with(is_in_a_name) {
        return None;
    }
    let own = before.trim_end_matches(is_in_a_name);
    let is_joined = own.ends_with(' ') && own.trim_end().ends_with(|c| c != ')');
    Some(if is_joined {
        before.len() + 1
    } else {
        own.len()
    })
}

/// Where `C:\hw2>` or `PS C:\hw2>` starts.
fn windows_prompt(line: &str) -> Option<usize> {
    let (before, path) = line.split_once(":\\")?;
    let before = before.strip_suffix(|drive: char| drive.is_ascii_uppercase())?;
    let start = before.strip_suffix("PS ").unwrap_or(before).len();
    path.contains('>').then_some(start)
}

fn starts_as_a_shell(line: &str) -> bool {
    let is_a_command = |rest: &str| rest.starts_with(|c: char| c.is_lowercase() || c == '.');
    let is_old_mac = matches!(line.split_whitespace().take(2).collect::<Vec<_>>()[..],
        [place, user] if place.trim_matches(':').contains(':') && user.ends_with('$'));
    SHELL_STARTS.iter().any(|start| line.starts_with(start))
        || line.strip_prefix("$ ").is_some_and(is_a_command)
        || line.contains("= RESTART: ")
        || is_old_mac
}

/// Whether this line is source code. One that a crash report quotes belongs to the report.
pub fn is_code(line: &str, previous: &str) -> bool {
    let line = line.trim();
    let is_quoted = previous.contains("File \"") || previous.contains(".js:");
    // `Enter a number ('1' or '2'): ` has a space before its bracket, and a call has none.
    let has_a_string = CODE_SIGNS.iter().any(|sign| {
        let before = line.split_once(sign).map(|(before, _)| before);
        before.is_some_and(|before| !sign.starts_with('(') || !before.ends_with(' '))
    });
    let is_an_argument = line.starts_with('"') && line.ends_with("\",");
    let starts_so = CODE_STARTS.iter().any(|start| line.starts_with(start));
    !is_quoted && (has_a_string || is_an_argument || starts_so)
}

/// Whether a text is a program, and not a compiler's complaint that quotes one.
pub fn is_source(text: &str) -> bool {
    let previous = [""].into_iter().chain(text.lines());
    let code = text.lines().zip(previous);
    let code = code.filter(|(line, previous)| is_code(line, previous));
    let is_complaint = |line: &str| line.starts_with("error") || line.contains(": error");
    code.count() > 1 && !text.lines().any(is_complaint)
}

/// Whether a line speaks about the program, as in `Note: …` or `I also tested …`.
pub fn is_note(line: &str) -> bool {
    let words = tokens::lines(line).concat();
    let is_labelled = matches!(&words[..], [label, Token::Mark(':'), ..] if label.shape() == "not");
    // `Test wins!` is about a player who gave that name.
    let is_prose = words.contains(&Token::Mark(':')) || words.len() > 5;
    is_labelled || is_prose && tokens::has(&words, &[Meaning::Note])
}

fn is_heading(line: &str) -> bool {
    let mut words = tokens::lines(line).concat();
    words.retain(|token| !token.is_mark());
    let is_game = |token: &Token| token.means(Meaning::Game);
    let counts = |token: &Token| {
        token.number().is_some() || token.means(Meaning::First) || token.means(Meaning::Second)
    };
    line.trim_end().ends_with(':')
        || matches!(&words[..], [a, b, ..] if is_game(a) && counts(b) || counts(a) && is_game(b))
}

/// A game's last words, without the notes after its result and the next game's heading.
///
/// Each of those must be set apart by an empty line.
pub fn without_notes(ending: &str, is_followed: bool) -> String {
    let lines: Vec<&str> = ending.split_inclusive('\n').collect();
    let Some(result) = lines.iter().position(|line| ends_a_game(line)) else {
        return ending.to_string();
    };
    let last = lines.iter().rposition(|line| !line.trim().is_empty());
    let is_foreign = |index: usize| {
        let heads_the_next = is_followed && Some(index) == last && is_heading(lines[index]);
        index > result && lines[index - 1] == "\n" && (heads_the_next || is_note(lines[index]))
    };
    let own = (0..lines.len()).filter(|&index| !is_foreign(index));
    own.map(|index| lines[index]).collect()
}
