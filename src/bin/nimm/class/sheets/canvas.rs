//! Canvas's gradebook, which has a column for each assignment. `lib/gradebook_exporter.rb` writes it.

use anyhow::{Result, bail};
use nimm::{Lang, phrase};

use super::gradebook::Layout;
use super::sheet::{self, Line};
use crate::class::naming::is_number;
use crate::class::student::Student;
use crate::text;

const ID: &str = "id|kimlik";
const NAME: &str = "student|last name|öğrenci";
const OTHER_NAMES: &str = "sis user id|sis login id|integration id";

pub fn is_header(line: &Line) -> bool {
    line.find_heading(ID).is_some() && line.find_heading(NAME).is_some()
}

pub fn layout(lines: &[Line], wanted: Option<&str>, lang: Lang) -> Result<Layout> {
    let header = &lines[0];
    let [id, name] = [ID, NAME].map(|names| header.find_heading(names).unwrap_or(0));
    let first_name = header.find_heading("first name");
    let is_points_possible = |line: &&Line| !line.cell(name).is_empty();
    let mut above_the_students = lines[1..]
        .iter()
        .take_while(|line| line.cell(id).is_empty());
    let points = above_the_students.find(is_points_possible);
    let maximum = |column| points.map_or("", |line| line.cell(column));

    // A total such as `Final Score (2026)` has `(read only)` in the place of its points.
    let can_be_filled = |&column: &usize| {
        let points = maximum(column);
        title_and_id(header.cell(column)).is_some()
            && (points.is_empty() || sheet::number(points).is_some())
    };
    let assignments: Vec<usize> = header.filled().filter(can_be_filled).collect();
    let grade_column = choose(header, &assignments, wanted, lang)?;

    let logins = Vec::from_iter(
        header
            .filled()
            .filter(|&it| header.has_heading(it, OTHER_NAMES)),
    );
    let student = |line: &Line| {
        let names = [Some(name), first_name].into_iter().flatten();
        is_number(line.cell(id)).then(|| Student {
            id: line.cell(id).into(),
            name: Vec::from_iter(names.map(|column| line.cell(column))).join(", "),
            other_names: logins.iter().map(|&it| line.cell(it).into()).collect(),
            ..Student::default()
        })
    };
    Ok(Layout {
        grade_column,
        comment_column: None,
        maximum: maximum(grade_column).into(),
        may_have_decimal_comma: true,
        students: lines.iter().map(student).collect(),
    })
}

/// `Nimm (41)`
fn title_and_id(heading: &str) -> Option<(&str, &str)> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
    is_number(id).then_some((title.trim(), id))
}

/// The one assignment that has this heading, title or number. A lone one needs no name.
fn choose(header: &Line, assignments: &[usize], wanted: Option<&str>, lang: Lang) -> Result<usize> {
    let is_wanted = |column: &&usize| {
        let heading = header.cell(**column);
        let (title, id) = title_and_id(heading).unwrap_or_default();
        let names = [heading, title, id].map(text::fold);
        wanted.is_none_or(|wanted| names.contains(&text::fold(wanted.trim())))
    };
    if let [&only] = Vec::from_iter(assignments.iter().filter(is_wanted))[..] {
        return Ok(only);
    } else if assignments.is_empty() {
        bail!(phrase!(lang,
            tr: "Burada \"Nimm (41)\" gibi bir ödev sütunu yok. Ödevi Canvas'ta yayımlayın ve not defterini yeniden dışa aktarın.",
            en: "There is no column for an assignment, such as \"Nimm (41)\". Publish the assignment in Canvas, and export the gradebook again."));
    }
    let quoted = |&column: &usize| format!("\"{}\"", header.cell(column));
    let names = Vec::from_iter(assignments.iter().map(quoted)).join(", ");
    bail!(phrase!(lang,
        tr: "Hangi ödev notlandırılıyor? Şunlardan birini --column ile belirtin: {names}",
        en: "Which assignment is being graded? Name one of these with --column: {names}"))
}
