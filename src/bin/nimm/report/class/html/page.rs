//! The page that goes back to a student. It names no other student, and has no advice for the instructor.

use maud::html;
use nimm::phrase;

use super::findings::findings;
use super::{document, terms};
use crate::check::Verdict;
use crate::class::sheets::overrides::Decision;
use crate::class::{Class, Row};
use crate::report::class::wording;

pub struct Page<'a> {
    name: String,
    row: &'a Row,
    decision: Option<&'a Decision>,
    /// Whether the instructor has decided something for only some of its readers.
    is_partial: bool,
}

impl<'a> Page<'a> {
    pub fn of_student(row: &'a Row) -> Page<'a> {
        let name = if row.student.is_misnamed() {
            row.student.work_name.clone()
        } else {
            wording::full_name(row)
        };
        Page {
            name,
            row,
            decision: row.decision.as_ref(),
            is_partial: false,
        }
    }

    /// What was decided for one member is not shown to the others.
    pub fn of_team(members: &[&'a Row]) -> Page<'a> {
        let row = members[0];
        let is_shared = members.iter().all(|it| it.decision == row.decision);
        Page {
            name: row.student.team.clone(),
            row,
            decision: row.decision.as_ref().filter(|_| is_shared),
            is_partial: !is_shared,
        }
    }

    pub fn render(&self, class: &Class) -> String {
        let (summary, account) = (&self.row.summary, &self.row.summary.for_student);
        let lang = account.lang;
        let comment = self.decision.map_or("", |it| &it.comment);
        let body = html! {
            p.aside { (wording::title(class, lang)) }
            p.score { (self.score(class)) }
            @if !comment.is_empty() {
                h2 { (lang.pick("Eğitmeninizin yorumu", "Your instructor's comment")) }
                blockquote { (comment) }
            }
            h2 { (lang.pick("Otomatik denetim", "The automatic check")) }
            @if !self.row.is_absent() {
                p {
                    strong class=(summary.verdict) { (wording::verdict(self.row, lang)) }
                    @if !summary.file.is_empty() { " · " code { (summary.file) } }
                }
            }
            @if summary.verdict == Verdict::Pass {
                p { (lang.pick("Denetim hiçbir hata bulmadı.", "The check found no mistake.")) }
            }
            (findings(account))
            @if !self.row.is_absent() {
                h2 { (lang.pick("Bu sayfa nasıl okunur", "How to read this page")) }
                dl.terms {
                    @for (term, meaning) in terms::of(class, self.row) { dt { (term) } dd { (meaning) } }
                }
            }
        };
        document(&self.name, body, lang)
    }

    fn score(&self, class: &Class) -> String {
        let lang = self.row.summary.for_student.lang;
        let by_hand = self.decision.and_then(|it| it.score);
        let Some(score) = by_hand.or(class.checked_score(self.row)) else {
            return phrase!(lang,
                tr: "Denetim puan vermedi. Puanınıza eğitmeniniz karar verir.",
                en: "The check gave no score. Your instructor decides it.");
        };
        let [score, points] = [score, class.points.0].map(|it| lang.decimal(it));
        let source = if by_hand.is_some() {
            lang.pick(
                " (eğitmeniniz elle verdi)",
                ", given by hand by your instructor",
            )
        } else if self.is_partial {
            lang.pick(
                " (denetimin takıma verdiği puan; kendi notunuz farklı olabilir)",
                ", which the check gave to the team. Your own grade may differ.",
            )
        } else {
            ""
        };
        phrase!(lang, tr: "{score} / {points} puan{source}", en: "{score} of {points} points{source}")
    }
}
