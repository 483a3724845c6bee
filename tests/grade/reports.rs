//! The terminal, the CSV and the pages.

use std::fs;

use nimm::Lang;
use predicates::prelude::*;
use predicates::str::contains;

use crate::common::desk::{Desk, pasted, program, wrong_winner, zip};
use crate::common::{assert_snapshot, edited, has, stdout};

fn small_class() -> Desk {
    let desk = Desk::new();
    let files = [
        ("Ayşe Işık_101_assignsubmission_file/game.txt", pasted()),
        (
            "Can Öztürk_102_assignsubmission_file/game.txt",
            wrong_winner(),
        ),
        (
            "Deniz Kaya_103_assignsubmission_file/odev.pdf",
            "%PDF".into(),
        ),
        (
            "Ece Şahin_104_assignsubmission_file/game.txt",
            pasted().replace("There are", "We have"),
        ),
    ];
    desk.write("class.zip", zip(&files));
    desk
}

#[test]
fn a_score_counts_the_stages_passed_and_half_of_one_in_other_words() {
    let desk = small_class();
    desk.grade("class.zip --points 10").success();
    assert_eq!(
        desk.columns("verdict level highest_stage score mistakes"),
        [
            "pass|exact|4|10|",
            "fail|none|3|7.5|wrong-winner",
            "unclear|none|||no-program",
            "fail|rules|3|8.75|wording",
        ]
    );
    desk.nimm("grade class.zip --csv grades.csv")
        .assert()
        .success();
    assert_eq!(desk.columns("score"), ["100", "75", "", "87.5"]);
}

#[test]
fn a_class_is_scored_by_the_instructors_own_rules() {
    if !has("python3") {
        return;
    }
    let last_year = program("exact_en.py");
    let edits = [
        ("20", "21"),
        ("(1, 2)", "(1, 2, 3)"),
        ("1 or 2", "1, 2 or 3"),
    ];
    let right = (edits.iter()).fold(last_year.clone(), |code, (old, new)| {
        edited(&code, old, new)
    });
    let desk = Desk::new();
    desk.write("class/a.py", &right);
    desk.write("class/b.py", edited(&right, "There are", "We have"));
    desk.write("class/c.py", edited(&right, "{p} wins", "{3 - p} wins"));
    desk.write("class/d.py", edited(&right, "(1, 2, 3)", "(1, 2, 3, 4)"));
    desk.write("class/e.py", last_year);
    desk.grade("class --stones 21 --max-take 3 --match rules")
        .success();
    assert_eq!(desk.columns("score"), ["100", "100", "75", "50", "0"]);
}

#[test]
fn points_are_a_plain_positive_number() {
    for points in ["0", "NaN", "1,000", "ten"] {
        let run = Desk::new().grade(&format!("class --points {points}"));
        run.code(2).stderr(contains("give a number"));
    }
}

#[test]
fn the_csv_for_turkish_excel_has_a_mark_semicolons_and_decimal_commas() {
    let desk = small_class();
    desk.grade("class.zip --separator ;").success();
    let csv = desk.read("grades.csv");
    assert!(csv.starts_with("\u{feff}student;id;verdict;level;highest_stage;score;mistakes;"));
    assert!(csv.contains("\r\nEce Şahin;104;fail;rules;3;87,5;wording;"));
}

#[test]
fn a_students_text_stays_text() {
    let desk = Desk::new();
    let marked_up = wrong_winner().replace("wins!", "wins! </pre><b>\x1b[31m");
    desk.write(
        "class.zip",
        zip(&[("=a&b.txt", marked_up), ("z.txt", pasted())]),
    );
    desk.grade("class.zip --html report.html --feedback pages --feedback-zip back.zip")
        .success();
    assert_eq!(desk.columns("student file")[0], "'=a&b|'=a&b.txt");
    let zipped = desk.unzip("back.zip").remove("_a_b.html").unwrap();
    for page in [
        desk.read("report.html"),
        desk.read("pages/_a_b.html"),
        zipped,
    ] {
        assert!(page.contains("=a&amp;b") && page.contains("&lt;/pre&gt;&lt;b&gt;"));
        assert!(!page.contains("<b>") && !page.contains('\x1b'));
    }
}

#[test]
fn the_report_puts_unclear_students_first_and_a_page_names_one_student() {
    let desk = small_class();
    desk.grade("class.zip --html report.html --feedback pages")
        .success();
    let report = desk.read("report.html");
    let places = ["Deniz Kaya", "Can Öztürk", "Ayşe Işık"].map(|name| report.find(name).unwrap());
    assert!(places.is_sorted());

    assert_eq!(desk.path("pages").read_dir().unwrap().count(), 4);
    let page = desk.read("pages/Can Öztürk_102.html");
    for part in ["75 of 100 points", "Player 1 wins!", "Player 2 wins!"] {
        assert!(page.contains(part), "{part}");
    }
    assert!(!page.contains("Deniz"));
}

#[test]
fn the_report_shows_the_code_of_those_who_pass_too() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    let uses_it = format!("import extra # </pre><b>\n{}", program("exact_en.py"));
    desk.write("class/ada/nimm.py", uses_it);
    desk.write("class/ada/extra.py", "MINE = 1");
    desk.write(
        "class/bora.py",
        program("exact_en.py") + &"# long\n".repeat(20_000),
    );
    desk.grade("class --html report.html").success();
    let report = desk.read("report.html");
    for part in [
        "# &lt;/pre&gt;&lt;b&gt;\nn = 20",
        "extra.py",
        "MINE = 1",
        "[…]",
    ] {
        assert!(report.contains(part), "{part}");
    }
    assert!(report.len() < 120_000);
}

#[test]
fn an_edited_csv_is_kept_and_an_untouched_one_is_not() {
    let desk = small_class();
    desk.grade("class.zip").success();
    desk.grade("class.zip --points 200").success();
    assert!(!desk.path("grades.csv.1.bak").exists());

    let by_hand = edited(&desk.read("grades.csv"), ",150,", ",193.25,");
    desk.write("grades.csv", &by_hand);
    let run = desk.grade("class.zip").success();
    run.stderr(contains("kept as grades.csv.1.bak").and(contains("--overrides")));
    assert_eq!(desk.read("grades.csv.1.bak"), by_hand);

    // An earlier release left no checksum.
    fs::remove_file(desk.path(".grades.csv.crc32")).unwrap();
    desk.grade("class.zip --points 200").success();
    assert!(desk.read("grades.csv.2.bak").contains(",75,"));
}

#[test]
fn a_report_that_cannot_be_written_is_refused_before_grading() {
    let desk = small_class();
    for (flags, complaint) in [
        ("--html missing/report.html", "Cannot write"),
        ("--html class.zip", "two purposes"),
        ("--html ./grades.csv", "two purposes"),
    ] {
        let run = desk.grade(&format!("class.zip {flags}"));
        run.code(2).stdout("").stderr(contains(complaint));
    }
}

/// The book prints these.
#[test]
fn the_terminal_shows_a_table_and_the_common_mistakes() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    let files = [
        ("Ayşe Işık_101", "nimm.py", "exact_tr.py"),
        ("Can Öztürk_102", "Nimm (1).PY", "bug_wrong_winner.py"),
        ("Deniz Kaya_103", "odev.pdf", "exact_tr.py"),
        ("Ece Şahin_104", "nimm.py", "rules_reworded.py"),
        ("Mert Aydın_105", "oyun.py", "bug_asks_again_once.py"),
    ];
    let files = files.map(|(student, name, source)| {
        let path = format!("{student}_assignsubmission_file/{name}");
        (path, program(source))
    });
    desk.write("class.zip", zip(&files));
    desk.write(
        "sheet.csv",
        "Identifier,Full name,Status,Grade,Maximum Grade
Participant 101,Ayşe Işık,Submitted for grading,,100.00
Participant 102,Can Öztürk,Submitted for grading,,100.00
Participant 103,Deniz Kaya,Submitted for grading,,100.00
Participant 104,Ece Şahin,Submitted for grading,,100.00
Participant 105,Mert Aydın,Submitted for grading - 2 hours late,,100.00
Participant 106,Zehra Uçar,No submission,,100.00
",
    );
    for lang in Lang::BOTH.map(Lang::code) {
        let words = format!("class.zip --gradebook sheet.csv --lang {lang}");
        let run = desk.grade(&words).success();
        assert_snapshot(
            &format!("grade/class.{lang}"),
            "six students from Moodle",
            "nimm grade class.zip --stage 4 --gradebook sheet.csv",
            &stdout(&run),
        );
    }
}
