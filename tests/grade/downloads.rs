//! Who handed in what.

use predicates::str::contains;

use crate::common::desk::{Desk, pasted, program, zip};
use crate::common::{crate_file, has};

#[test]
#[ignore = "grades 31 programs three times"]
fn the_labelled_class_gets_its_levels_as_a_folder_and_from_both_sites() {
    if !["python3", "javac", "cc"].into_iter().all(has) {
        return;
    }
    let labels = crate_file("tests/class.tsv");
    let (mut canvas, mut moodle, mut expected) = (Vec::new(), Vec::new(), Vec::new());
    let desk = Desk::new();
    for (id, line) in (100..).zip(labels.lines().skip(1)) {
        let cells: Vec<&str> = line.split('\t').collect();
        let (path, code) = (cells[0], program(cells[0]));
        let (student, file) = path.split_once('/').unwrap_or((path, path));
        let student = student.split('.').next().unwrap();
        desk.write(&format!("class/{path}"), &code);
        canvas.push((format!("{student}_{id}_9{id}_{file}"), code.clone()));
        moodle.push((format!("{student}_{id}_assignsubmission_file/{file}"), code));
        expected.push(format!("{student}|{}", cells[1]));
    }
    desk.write("canvas.zip", zip(&canvas));
    desk.write("moodle.zip", zip(&moodle));
    expected.sort();
    for download in ["class", "canvas.zip", "moodle.zip"] {
        desk.grade(download).success();
        let mut levels = desk.columns("student level");
        levels.sort();
        assert_eq!(levels, expected, "{download}");
    }
}

#[test]
fn canvas_names_give_the_student_the_id_and_the_late_mark() {
    let desk = Desk::new();
    let page = format!(
        "<h1>Nimm: Can</h1><p>{}</p>",
        pasted().replace('\n', "<br>")
    );
    let files = [
        ("kayaali_LATE_11_501_my_game.txt", pasted()),
        ("kayaali_LATE_11_502_essay.pdf", "%PDF".into()),
        ("kayaali_12_503_essay.pdf", "%PDF".into()),
        ("özcan_13_text.html", page),
        ("usta_14_link.html", "<a href=x>x</a>".into()),
        ("__MACOSX/._usta_14_link.html", String::new()),
    ];
    desk.write("class.zip", zip(&files));
    desk.grade("class.zip").success();
    assert_eq!(
        desk.columns("student id late level score file mistakes"),
        [
            "kayaali|11|yes|exact|100|my_game.txt|",
            "kayaali|12|no|none|||no-program",
            "özcan|13|no|exact|100|text.html|",
            "usta|14|no|none|||no-program",
        ]
    );
}

#[test]
fn anonymous_quiz_blind_and_default_group_names_give_the_right_rows() {
    #[rustfmt::skip]
    let cases: [(&[&str], &[&str]); 4] = [
        (&["anon_aB3x9_901_a.txt", "LATE_anon_m2Rt5_903_a.txt", "LATE_anon_m2Rt5_904_b.txt"],
            &["anon|aB3x9|no", "anon|m2Rt5|yes"]),
        (&["one_ada101_question_55_901_a.txt", "one_ada101_question_56_903_b.txt", "two_can102_question_55_902_a.txt"],
            &["one_ada|101|no", "two_can|102|no"]),
        (&["A/Participant_41_assignsubmission_file/a.txt", "A/Participant_43_assignsubmission_file/a.txt",
            "B/Participant_42_assignsubmission_file/a.txt", "B/Participant_44_assignsubmission_file/a.txt"],
            &["Participant|41|no", "Participant|42|no", "Participant|43|no", "Participant|44|no"]),
        (&[". Mono_38_assignsubmission_file_a.txt", "._Team 1_5_assignsubmission_file_a.txt", "Team 1_5_assignsubmission_file_a.txt",
            "Default group_assignsubmission_file_a.txt", "Default group_assignsubmission_file_b.txt"],
            &[". Mono|38|no", "Default group||no", "Team 1|5|no"]),
    ];
    for (names, rows) in cases {
        let desk = Desk::new();
        let files = Vec::from_iter(names.iter().map(|name| (name, pasted())));
        desk.write("class.zip", zip(&files));
        desk.grade("class.zip").success();
        assert_eq!(desk.columns("student id late"), rows);
        assert!(desk.columns("score").iter().all(|score| score == "100"));
    }
}

#[test]
fn a_helper_is_found_under_the_uuid_that_canvas_adds() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    let files = [
        (
            "one_21_910_nimm-3f2b8c1e-5a4d-4e6f-9b7a-0c1d2e3f4a5b.py",
            "import rules".into(),
        ),
        (
            "one_21_911_rules-7c9e6679-7425-40de-944b-123456789012.py",
            program("exact_en.py"),
        ),
    ];
    desk.write("class.zip", zip(&files));
    desk.grade("class.zip").success();
    assert_eq!(desk.columns("student file score"), ["one|nimm.py|100"]);
}

#[test]
fn turkish_names_survive_every_zip_encoding() {
    let names: [&[u8]; 4] = [
        "Ayşe Işık".as_bytes(),
        "Ays\u{327}e Is\u{327}ık".as_bytes(),
        b"Ay\x9fe I\x9f\x8dk",
        b"Ay\xfee I\xfe\xfdk",
    ];
    let tails = [
        "_1_assignsubmission_file/a.txt",
        "_2_assignsubmission_file_/a.txt",
        "_3_assignsubmission_file\\a.txt",
        "_4_assignsubmission_file_a.txt",
    ];
    let file = |(name, tail): (&[u8], &str)| ([name, tail.as_bytes()].concat(), pasted());
    let files: Vec<_> = names.into_iter().zip(tails).map(file).collect();
    let desk = Desk::new();
    desk.write("class.zip", zip(&files));
    desk.grade("class.zip").success();
    let expected = [1, 2, 3, 4].map(|id| format!("Ayşe Işık|{id}|a.txt|pass"));
    assert_eq!(desk.columns("student id file verdict"), expected);
}

#[test]
fn nobody_is_dropped_and_nobody_unchecked_gets_a_zero() {
    let desk = Desk::new();
    desk.write("class/Ada/target/debug/junk.py", "");
    desk.write("class/Bora.pdf", "%PDF");
    desk.write("class/Bora.txt", pasted());
    desk.write("class/Cem.zip", "cut short");
    desk.write("class/Duru/odev.zip", zip(&[("in/game.txt", pasted())]));
    desk.grade("class")
        .success()
        .stdout(contains("only: Bora.pdf"));
    assert_eq!(
        desk.columns("student verdict score mistakes file"),
        [
            "Ada|unclear||no-program|",
            "Bora.pdf|unclear||no-program|",
            "Bora.txt|pass|100||Bora.txt",
            "Cem|unclear||unreadable|",
            "Duru|pass|100||odev.zip/in/game.txt",
        ]
    );
}

#[test]
fn a_folder_or_zip_around_the_whole_class_is_no_student() {
    let desk = Desk::new();
    let class = zip(&[("hw/Ada/a.txt", pasted()), ("hw/Bora.txt", pasted())]);
    desk.write("twice.zip", zip(&[("class.zip", &class)]));
    desk.write("downloads/class.zip", class);
    for download in ["downloads/class.zip", "downloads", "twice.zip"] {
        desk.grade(download).success();
        assert_eq!(desk.columns("student"), ["Ada", "Bora"], "{download}");
    }
}

#[test]
fn reports_written_into_the_class_are_no_students() {
    let desk = Desk::new();
    desk.write("Ada.txt", pasted());
    desk.write("grades.csv", "somebody's own");
    for _ in 0..2 {
        desk.grade(". --html report.html --feedback pages")
            .success();
        assert_eq!(desk.columns("student"), ["Ada"]);
    }
}

#[test]
fn the_best_candidate_counts_and_is_named() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    let files = [
        ("ada_1_51_Nimm (2).py", program("bug_syntax.py")),
        ("ada_1_52_Nimm (1).PY", "import game".into()),
        ("ada_1_53_game-1.py", program("exact_en.py")),
        ("bora_2_54_nimm.py.txt", "import random".into()),
    ];
    desk.write("class.zip", zip(&files));
    desk.grade("class.zip").success();
    assert_eq!(
        desk.columns("file verdict note"),
        [
            "Nimm (1).PY|pass|Chose Nimm (1).PY over Nimm (2).py.",
            "nimm.py|fail|"
        ]
    );
}

#[test]
fn a_cargo_project_is_one_program() {
    let desk = Desk::new();
    let manifest = "[package]\nname = \"nimm\"\nedition = \"2021\"\n";
    desk.write("class/Ada/odev/Cargo.toml", manifest);
    desk.write("class/Ada/odev/src/main.rs", program("exact.rs"));
    desk.write("class/Ada/odev/target/debug/out.py", "print()");
    desk.write("class/Bora/.git/HEAD", "");
    desk.grade("class").success();
    let rows = desk.columns("student level file note");
    assert_eq!(
        rows,
        [
            "Ada|exact|odev/Cargo.toml|",
            "Bora|none||The submission is empty."
        ]
    );
}

#[test]
fn what_is_no_class_is_refused() {
    let desk = Desk::new();
    desk.write("nimm.py", "");
    desk.write("notes.pdf", "%PDF");
    desk.write("empty/.DS_Store", "");
    for (download, complaint) in [
        ("nimm.py", "nimm check"),
        ("notes.pdf", "not a zip"),
        ("empty", "no submissions"),
        ("missing.zip", "Cannot open missing.zip"),
    ] {
        desk.grade(download).code(2).stderr(contains(complaint));
    }
}
