//! The words that the terminal's table and the HTML report share.

use nimm::phrase;

use crate::check::Verdict;
use crate::class::{Class, Row};
use crate::course::Kind;
use crate::text;

pub fn title(class: &Class) -> String {
    let (lang, required) = (class.lang, class.required);
    if let Some(part) = class.part {
        return part.title.get(lang).into();
    }
    let every_stage = || lang.pick("1–4. aşamalar", "Stages 1 to 4").to_string();
    let stage = class
        .stage
        .map_or_else(every_stage, |stage| stage.label(lang));
    if class.stage.is_some_and(|step| step.kind() != Kind::Program) {
        return stage;
    }
    phrase!(lang, tr: "{stage}, {required} düzeyinde", en: "{stage}, at level {required}")
}

pub fn summary(class: &Class) -> String {
    let count = |verdict| {
        class
            .rows
            .iter()
            .filter(|row| row.verdict == verdict)
            .count()
    };
    let [passed, failed, unclear] = [Verdict::Pass, Verdict::Fail, Verdict::Unclear].map(count);
    let all = class.rows.len();
    let mut summary = phrase!(class.lang,
        tr: "{all} öğrenciden {passed} geçti, {failed} kaldı, {unclear} belirsiz.",
        en: "{passed} pass, {failed} fail and {unclear} unclear, of {all}.");
    let mixed = class.rows.iter().filter(|row| row.warning.is_some());
    let mixed: Vec<&str> = mixed.map(|row| row.person.name.as_str()).collect();
    if !mixed.is_empty() {
        let names = text::shorten(&mixed.join(", "), 200);
        summary += &phrase!(class.lang,
            tr: " Şu satırlarda birden çok öğrenci olabilir: {names}. Öyleyse her öğrenciye ayrı bir klasör verin.",
            en: " These rows may each hold several students: {names}. If so, give each student a folder of their own.");
    }
    if class.is_unfinished() {
        let left = class.rows.iter().filter(|row| row.is_unfinished()).count();
        summary += &phrase!(class.lang,
            tr: " Yarıda kesildi: {left} öğrenci denetlenmedi.",
            en: " The run was stopped, with {left} still to check.");
    }
    summary
}

pub fn headings(class: &Class) -> [&'static str; 7] {
    class.lang.pick(
        [
            "Öğrenci",
            "No",
            "Sonuç",
            "Düzey",
            "Aşama",
            "Puan",
            "Hatalar",
        ],
        [
            "Student", "Id", "Verdict", "Level", "Highest", "Score", "Mistakes",
        ],
    )
}

/// The cells under [`headings`].
pub fn cells(class: &Class, row: &Row) -> [String; 7] {
    let late = if row.person.is_late {
        class.lang.pick(" (geç)", " (late)")
    } else {
        ""
    };
    let verdict = match row.verdict {
        Verdict::Pass => class.lang.pick("geçti", "pass"),
        Verdict::Fail => class.lang.pick("kaldı", "fail"),
        Verdict::Unclear => class.lang.pick("belirsiz", "unclear"),
    };
    let titles: Vec<&str> = row.findings.iter().map(|finding| finding.title).collect();
    [
        format!("{}{late}", row.person.name),
        row.person.id.clone(),
        verdict.into(),
        row.level.to_string(),
        row.highest.map_or("", |stage| stage.name).into(),
        class.score(row),
        titles.join("; "),
    ]
}
