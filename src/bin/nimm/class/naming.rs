//! The names that Canvas and Moodle give to what students hand in.

use std::collections::{HashMap, HashSet};

use crate::text;

/// Names that anybody may give to a part of their work, without accents.
const COMMON: &str =
    "nim nimm main game oyun homework hw odev input output out cikti readme src test tests";

/// Whose a file or folder is.
#[derive(Debug, PartialEq, Eq)]
pub struct Label<'a> {
    pub student: &'a str,
    pub id: &'a str,
    pub is_late: bool,
    /// The name that the student gave it. A folder that the site made has none.
    pub original: &'a str,
    /// Canvas's number for the file, or nothing.
    file_id: &'a str,
    /// Canvas calls a second `input.rs` `input-1.rs`.
    pub may_be_numbered: bool,
}

pub fn read(name: &str) -> Option<Label<'_>> {
    moodle(name).or_else(|| canvas(name))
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
    // One student's `hw_1_2024_a.py` and `hw_2_2024_a.py` differ in only one of the two.
    let is_another = |label: &Label| label.student != labels[0].student && label.id != labels[0].id;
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
    let name = text::fold(name).replace(['-', '_', ' '], "");
    let stem = name.split('.').next().unwrap_or_default();
    let stage = stem.strip_prefix("stage").or(stem.strip_prefix("asama"));
    COMMON.split(' ').any(|word| word == stem) || stage.is_some_and(|number| number.len() == 1)
}

/// `Full Name_<id>_assignsubmission_<kind>[_<original>]`
fn moodle(name: &str) -> Option<Label<'_>> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = owner.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let original = match rest.split_once('_') {
        Some((_kind, original)) => original,
        None if rest.contains('.') => rest,
        None => "",
    };
    Some(Label {
        student,
        id,
        is_late: false,
        original,
        file_id: "",
        may_be_numbered: false,
    })
}

/// `lastfirst[_LATE]_<id>_<file id>_<original>`, or `lastfirst[_LATE]_<id>_text.html`
fn canvas(name: &str) -> Option<Label<'_>> {
    name.match_indices('_').find_map(|(at, _)| {
        let (owner, rest) = (&name[..at], &name[at + 1..]);
        let (id, rest) = rest.split_once('_')?;
        let on_time = ["_LATE", "_late"]
            .iter()
            .find_map(|mark| owner.strip_suffix(mark));
        let student = on_time.unwrap_or(owner);
        let is_id = is_number(id) || student == "anon" && id != "LATE";
        let (file_id, original) = match rest.split_once('_') {
            Some((file_id, original)) if is_number(file_id) => (file_id, original),
            _ if student == "anon" || ["text.html", "link.html"].contains(&rest) => ("", rest),
            _ => return None,
        };
        (is_id && !student.is_empty() && !original.is_empty()).then_some(Label {
            student,
            id,
            is_late: on_time.is_some(),
            original,
            file_id,
            may_be_numbered: true,
        })
    })
}

/// `input.rs`, for `input-1.rs`.
pub fn without_number(name: &str) -> Option<String> {
    let (stem, ending) = name.rsplit_once('.')?;
    let (stem, number) = stem.rsplit_once('-')?;
    (is_number(number) && !stem.is_empty()).then(|| format!("{stem}.{ending}"))
}

fn is_number(text: &str) -> bool {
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
