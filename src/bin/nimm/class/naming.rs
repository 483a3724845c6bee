//! The names that Canvas and Moodle give to what students hand in.

use std::collections::{HashMap, HashSet};

use super::paths::stem;
use crate::{files, text};

/// Names that anybody may give to a part of their work, without accents.
const COMMON: &str = "nim nimm my main game oyun homework hw odev input output out cikti \
    readme src test tests hello helper helpers utils lib cargo docs notes final";
const MOODLE_MARK: &str = "_assignsubmission_";
const PAGE: &str = "feedback.html";

/// Whose a file or folder is.
#[derive(Debug, PartialEq, Eq)]
pub struct Label<'a> {
    pub form: Form,
    pub student: &'a str,
    /// Moodle's default group has none.
    pub id: &'a str,
    pub is_late: bool,
    /// The name that the student gave it. A folder that the site made has none.
    pub original: &'a str,
    /// Canvas's number for the file, or nothing.
    file_id: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Moodle,
    Canvas,
    CanvasQuiz,
}

impl Label<'_> {
    /// The name by which the site knows a page for this student. `name` is what the label was read from.
    ///
    /// Canvas takes a page only in answer to a file of an assignment.
    pub fn feedback_name(&self, name: &str) -> Option<String> {
        match self.form {
            Form::Moodle if self.id.is_empty() => None,
            Form::Moodle if self.original.is_empty() => Some(format!("{name}/{PAGE}")),
            Form::Moodle => Some(moodle_feedback_name(self.student, self.id)),
            Form::Canvas if !self.file_id.is_empty() => {
                Some(format!("{}{PAGE}", name.strip_suffix(self.original)?))
            }
            Form::Canvas | Form::CanvasQuiz => None,
        }
    }

    /// Whether no student would think of such a name, as they may of `hw_1_2024_a.py`.
    fn is_unmistakable(&self) -> bool {
        self.form != Form::Canvas || self.student == "anon"
    }
}

/// Moodle splits the name at `_`. It ignores a file whose name starts with a dot, but not a folder.
pub fn moodle_feedback_name(student: &str, id: &str) -> String {
    let student = student.replace(|c: char| "_/\\:".contains(c), " ");
    format!("{student}_{id}{MOODLE_MARK}file_/{PAGE}")
}

/// Whether a tool made this. A student's name may start with a dot, but a Mac's own files start with `._`.
pub fn is_clutter(name: &str) -> bool {
    files::is_clutter(name) && (name.starts_with("._") || moodle(name).is_none())
}

pub fn read(name: &str) -> Option<Label<'_>> {
    moodle(name)
        .or_else(|| canvas_quiz(name))
        .or_else(|| canvas(name))
}

/// The first part of a path that a course site has named, and where it starts.
pub fn first_in(path: &str) -> Option<(usize, Label<'_>)> {
    let mut start = 0;
    for part in path.split('/') {
        if let Some(label) = read(part) {
            return Some((start, label));
        }
        start += part.len() + 1;
    }
    None
}

/// Whether a course site has put the names of different students on these paths.
pub fn names_several_students<'a>(paths: impl Iterator<Item = &'a str>) -> bool {
    let labels: Vec<Label> = paths.filter_map(|path| Some(first_in(path)?.1)).collect();
    let is_another = |label: &Label| {
        let differ = [label.student != labels[0].student, label.id != labels[0].id];
        // One student's `hw_1_2024_a.py` and `hw_2_2024_a.py` differ in only one of the two.
        differ == [true, true] || differ.contains(&true) && label.is_unmistakable()
    };
    labels.iter().any(is_another)
}

/// The names that only look like Canvas's, as `odev_1_2024_ali.py` and `odev_1_2024_can.py` do.
/// Canvas never gives two files one number.
pub fn lookalikes<'a>(names: impl Iterator<Item = &'a str>) -> HashSet<String> {
    let mut by_number: HashMap<_, HashSet<&str>> = HashMap::new();
    for name in names {
        if let Some(label) = read(name).filter(|label| !label.file_id.is_empty()) {
            let number = (label.student, label.id, label.file_id);
            by_number.entry(number).or_default().insert(name);
        }
    }
    let shared = by_number.into_values().filter(|names| names.len() > 1);
    shared.flatten().map(String::from).collect()
}

/// Whether a name says what a file is, as `nimm.py` and `stage2.py` do, and not whose it is.
pub fn is_common(name: &str) -> bool {
    let name = text::fold(name);
    let stem = name.split('.').next().unwrap_or_default();
    let is_common = |word: &str| {
        let numbered = ["stage", "asama", "v"]
            .iter()
            .find_map(|it| word.strip_prefix(it));
        COMMON.split(' ').any(|it| it == word)
            || numbered.is_some_and(|it| it.len() == 1 && is_number(it))
    };
    let separators = ['-', '_', ' '];
    is_common(&stem.replace(separators, "")) || stem.split(separators).all(is_common)
}

/// Whether a word of the file's name is `nim` or `nimm`. That of `animals.py` is not.
pub fn has_the_games_name(file: &str) -> bool {
    let name = text::fold(stem(file));
    let mut words = name.split(|c: char| !c.is_alphabetic());
    words.any(|word| word.starts_with("nim") || word.ends_with("nimm"))
}

/// `Full Name[_<id>]_assignsubmission_<kind>[_<original>]`
fn moodle(name: &str) -> Option<Label<'_>> {
    let (owner, rest) = name.split_once(MOODLE_MARK)?;
    let numbered = owner.rsplit_once('_').filter(|(_, id)| is_number(id));
    let (student, id) = numbered.unwrap_or((owner, ""));
    let original = match rest.split_once('_') {
        Some((_kind, original)) => original,
        None if rest.contains('.') => rest,
        None => "",
    };
    Some(Label {
        form: Form::Moodle,
        student,
        id,
        is_late: false,
        original,
        file_id: "",
    })
}

/// `last_first<id>_question_<question>_<file id>_<original>`
fn canvas_quiz(name: &str) -> Option<Label<'_>> {
    let (owner, rest) = name.split_once("_question_")?;
    if canvas(owner).is_some() {
        return None;
    }
    let (question, rest) = rest.split_once('_')?;
    let (file_id, original) = rest.split_once('_')?;
    let student = owner.trim_end_matches(|c: char| c.is_ascii_digit());
    let id = &owner[student.len()..];
    [id, question, file_id]
        .into_iter()
        .all(is_number)
        .then_some(Label {
            form: Form::CanvasQuiz,
            student,
            id,
            is_late: false,
            original,
            file_id,
        })
}

/// `lastfirst[_LATE]_<id>_<file id>_<original>`, or `lastfirst[_LATE]_<id>_text.html`.
/// An anonymous one starts `[LATE_]anon_<id>`.
fn canvas(name: &str) -> Option<Label<'_>> {
    name.match_indices('_').find_map(|(at, _)| {
        let (owner, rest) = (&name[..at], &name[at + 1..]);
        let (id, rest) = rest.split_once('_')?;
        let on_time = ["_LATE", "_late"]
            .iter()
            .find_map(|mark| owner.strip_suffix(mark))
            .or((owner == "LATE_anon").then_some("anon"));
        let student = on_time.unwrap_or(owner);
        let is_id = is_number(id) || student == "anon" && id != "LATE";
        let (file_id, original) = match rest.split_once('_') {
            Some((file_id, original)) if is_number(file_id) => (file_id, original),
            _ if student == "anon" || ["text.html", "link.html"].contains(&rest) => ("", rest),
            _ => return None,
        };
        (is_id && !student.is_empty() && !original.is_empty()).then_some(Label {
            form: Form::Canvas,
            student,
            id,
            is_late: on_time.is_some(),
            original,
            file_id,
        })
    })
}

/// `input.rs`, for `input-1.rs`. After seven uploads, Canvas puts a UUID in the number's place.
pub fn without_number(name: &str) -> Option<String> {
    let (stem, ending) = name.rsplit_once('.')?;
    let parts: Vec<&str> = stem.rsplitn(6, '-').collect();
    let is_hex = |part: &&str| part.bytes().all(|byte| byte.is_ascii_hexdigit());
    let lengths = parts
        .iter()
        .take(5)
        .filter(|it| is_hex(it))
        .map(|it| it.len());
    let stem = if lengths.eq([12, 4, 4, 4, 8]) {
        *parts.get(5)?
    } else {
        stem.rsplit_once('-').filter(|it| is_number(it.1))?.0
    };
    (!stem.is_empty()).then(|| format!("{stem}.{ending}"))
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn both_sites_names_are_taken_apart() {
        #[rustfmt::skip]
        let cases = [
            ("kayaali_12_900_my_nimm.py", ("kayaali", "12", false, "my_nimm.py")),
            ("kayaali_LATE_12_900_1_2_a.py", ("kayaali", "12", true, "1_2_a.py")),
            ("de_la_cruz_12_text.html", ("de_la_cruz", "12", false, "text.html")),
            ("anon_x7Qp2_900_nimm.py", ("anon", "x7Qp2", false, "nimm.py")),
            ("anon_LATE_77_900_nimm.py", ("anon", "77", true, "nimm.py")),
            ("LATE_anon_m2Rt5_903_a.py", ("anon", "m2Rt5", true, "a.py")),
            ("LATE_anon_12345_text.html", ("anon", "12345", true, "text.html")),
            ("kaya_ali12_question_55_900_a.py", ("kaya_ali", "12", false, "a.py")),
            ("kayaali_12_900_hw1_question_1_2_a.py", ("kayaali", "12", false, "hw1_question_1_2_a.py")),
            ("Default group_assignsubmission_file_a.py", ("Default group", "", false, "a.py")),
            ("Ayşe Işık_31_assignsubmission_file", ("Ayşe Işık", "31", false, "")),
            ("Ayşe Işık_31_assignsubmission_file_", ("Ayşe Işık", "31", false, "")),
            ("A_B_31_assignsubmission_file_a_1_2_b.c", ("A_B", "31", false, "a_1_2_b.c")),
        ];
        for (name, expected) in cases {
            let found = read(name).map(|l| (l.student, l.id, l.is_late, l.original));
            assert_eq!(found, Some(expected), "{name}");
        }
        for name in ["nimm.py", "ali_2024_nimm.py", "stage_4_1.py", "_1_2_a.py"] {
            assert_eq!(read(name), None, "{name}");
        }
    }
}
