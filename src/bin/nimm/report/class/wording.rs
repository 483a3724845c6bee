//! The words that the terminal's table and the HTML report share.

use nimm::{Lang, phrase};

use crate::check::Verdict;
use crate::class::{Class, Enrolment, Row, with_id};
use crate::course::Kind;

/// A sentence names this many students.
const MOST_NAMED: usize = 10;

pub fn title(class: &Class, lang: Lang) -> String {
    let (settings, required) = (&class.settings, class.settings.required);
    if let Some(part) = class.part {
        return part.title.get(lang).into();
    }
    let stage = match settings.stage {
        Some(_) if settings.any_of.len() > 1 => lang
            .pick("Seçilen bir ekleme", "An extension of one's choice")
            .into(),
        Some(step) if step.kind() != Kind::Program => return step.label(lang),
        Some(step) => step.label(lang),
        None => lang.pick("1–4. aşamalar", "Stages 1 to 4").into(),
    };
    phrase!(lang, tr: "{stage}, {required} düzeyinde", en: "{stage}, at level {required}")
}

/// The counts, and then a sentence for each thing that concerns some students only.
pub fn summary(class: &Class) -> Vec<String> {
    let (lang, all) = (class.lang, class.rows.len());
    let rows = |is_meant: fn(&Row) -> bool| class.rows.iter().filter(move |row| is_meant(row));
    let count = |verdict| {
        rows(|row| !row.is_absent())
            .filter(|row| row.summary.verdict == verdict)
            .count()
    };
    let [passed, failed, unclear] = [Verdict::Pass, Verdict::Fail, Verdict::Unclear].map(count);
    let (absent, left) = (
        rows(Row::is_absent).count(),
        rows(Row::is_unfinished).count(),
    );
    let counts = if absent == 0 {
        phrase!(lang,
            tr: "{all} öğrenci: geçen {passed}, kalan {failed}, belirsiz {unclear}.",
            en: "{passed} pass, {failed} fail and {unclear} unclear, of {all}.")
    } else {
        phrase!(lang,
            tr: "{all} öğrenci: geçen {passed}, kalan {failed}, belirsiz {unclear}, teslim etmeyen {absent}.",
            en: "{passed} pass, {failed} fail, {unclear} unclear and {absent} not handed in, of {all}.")
    };
    let sentences = [
        Some(counts),
        names(rows(|row| row.score_by_hand().is_some()), lang).map(|names| phrase!(lang,
            tr: "Elle verilen puanlar (*): {names}.",
            en: "Scores given by hand (*): {names}.")),
        names(rows(|row| row.student.enrolment == Enrolment::NotListed), lang).map(|names| phrase!(lang,
            tr: "Not defterindeki kimseyle eşleşmeyen teslimler: {names}.",
            en: "Work that matches nobody in the gradebook: {names}.")),
        names(rows(|row| row.summary.may_be_several), lang).map(|names| phrase!(lang,
            tr: "Şu satırlarda birden çok öğrenci olabilir: {names}. Öyleyse her öğrenciye ayrı bir klasör verin.",
            en: "These rows may each hold several students: {names}. If so, give each student a folder of their own.")),
        (left > 0).then(|| phrase!(lang,
            tr: "Yarıda kesildi: {left} öğrenci denetlenmedi.",
            en: "The run was stopped, with {left} still to check.")),
    ];
    sentences.into_iter().flatten().collect()
}

/// The first few students' names, if there are any. A name may hold a comma.
pub fn names<'a>(mut rows: impl Iterator<Item = &'a Row>, lang: Lang) -> Option<String> {
    let first = rows.by_ref().take(MOST_NAMED);
    let names = Vec::from_iter(first.map(|row| row.student.name.as_str())).join("; ");
    match rows.count() {
        0 => Some(names).filter(|names| !names.is_empty()),
        more => Some(
            phrase!(lang, tr: "{names} ve {more} öğrenci daha", en: "{names}, and {more} more"),
        ),
    }
}

pub fn full_name(row: &Row) -> String {
    with_id(&row.student.name, &row.student.id)
}

pub fn verdict(row: &Row, lang: Lang) -> &'static str {
    match row.summary.verdict {
        _ if row.is_absent() => "–",
        Verdict::Pass => lang.pick("geçti", "pass"),
        Verdict::Fail => lang.pick("kaldı", "fail"),
        Verdict::Unclear => lang.pick("belirsiz", "unclear"),
    }
}

/// That the score was given by hand, and what the check gave.
pub fn by_hand(class: &Class, row: &Row) -> Option<String> {
    let lang = class.lang;
    row.score_by_hand()?;
    Some(match class.checked_score(row).map(|it| lang.decimal(it)) {
        Some(score) => phrase!(lang,
            tr: "Puan elle verildi; denetimin verdiği puan: {score}.",
            en: "The score was given by hand; the check gave {score}."),
        None => phrase!(lang, tr: "Puan elle verildi.", en: "The score was given by hand."),
    })
}

/// All that an instructor should read about a row, on one line.
pub fn note(class: &Class, row: &Row) -> String {
    let account = &row.summary.for_instructor;
    let doubt = account.findings.first().filter(|finding| finding.is_doubt);
    let mut parts = Vec::from_iter(by_hand(class, row));
    parts.extend(Some(row.comment().to_string()).filter(|it| !it.is_empty()));
    parts.extend(doubt.map(|doubt| doubt.message.clone()));
    parts.extend(account.remarks.iter().cloned());
    parts.extend(row.notes(class.lang));
    parts.join(" ").replace('\n', " ")
}

pub fn headings(class: &Class) -> [&'static str; 7] {
    class.lang.pick(
        [
            "Öğrenci",
            "No",
            "Sonuç",
            "Düzey",
            "Geçtiği aşama",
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
    let (student, summary, lang) = (&row.student, &row.summary, class.lang);
    let late = if student.is_late {
        lang.pick(" (geç)", " (late)")
    } else {
        ""
    };
    let star = if row.score_by_hand().is_some() {
        "*"
    } else {
        ""
    };
    let titles = Vec::from_iter(summary.for_instructor.findings.iter().map(|it| it.title));
    [
        format!("{}{late}", student.name),
        student.id.clone(),
        verdict(row, lang).into(),
        if row.is_absent() {
            String::new()
        } else {
            summary.level.to_string()
        },
        summary.highest.map_or("", |stage| stage.name).into(),
        class
            .score(row)
            .map_or(String::new(), |it| lang.decimal(it) + star),
        titles.join("; "),
    ]
}
