//! Folders that hold several students, and students who hand in several files.

use predicates::prelude::*;
use predicates::str::contains;

use crate::common::desk::{Desk, pasted, program, zip};
use crate::common::has;

/// A class in which each of these files holds a pasted game that passes.
fn class_of(paths: &str) -> Desk {
    let desk = Desk::new();
    for path in paths.split(' ') {
        desk.write(&format!("class/{path}"), pasted());
    }
    desk
}

#[test]
fn students_are_told_apart_where_the_names_say_so() {
    #[rustfmt::skip]
    let cases = [
        ("A/ali_1_11_a.txt A/veli_2_12_a.txt B/x/can_3_13_a.txt B/x/ece_4_14_a.txt", "ali can ece veli"),
        ("A/Ali_1_assignsubmission_file/a.txt A/Can_2_assignsubmission_file/a.txt Ece.txt", "Ali Can Ece"),
        ("hw_1_2024_ali.txt hw_1_2024_can.txt", "hw_1_2024_ali hw_1_2024_can"),
        ("README.txt all/ali/a.txt all/veli/a.txt", "ali README veli"),
        ("all/nimm.txt all/ali.txt all/veli.txt", "ali nimm veli"),
        ("ali/nimm.txt ali/output.txt", "ali"),
        ("all/ali/odev/stage3.txt all/ali/odev/stage4.txt", "ali"),
        ("ali/hw_1_2024_a.pdf ali/hw_2_2024_a.txt can/a.txt", "ali can"),
        ("ali_1_11_a.txt ali_1_12_b.txt can_2_13_a.txt", "ali can"),
    ];
    for (paths, students) in cases {
        let desk = class_of(paths);
        let run = desk.grade("class").success();
        run.stdout(contains("several students").not());
        assert_eq!(desk.columns("student").join(" "), students, "{paths}");
    }
}

#[test]
fn a_lone_zip_of_one_students_files_is_that_student() {
    let desk = Desk::new();
    let files = [("nimm.txt", pasted()), ("output.txt", pasted())];
    desk.write("class/ali.zip", zip(&files));
    desk.grade("class").success();
    assert_eq!(desk.columns("student score"), ["ali|100"]);
}

#[test]
fn one_students_folder_is_one_row() {
    let desk = Desk::new();
    for (folder, files, row) in [
        ("Ali_7_assignsubmission_file", "a.txt b.txt", "Ali|7|100"),
        ("ada", "nimm.txt output.txt essay.pdf", "ada||100"),
        (
            "bora",
            "odev1.txt nimm_v2.txt test_nimm.txt docs/notes.txt",
            "bora||100",
        ),
        ("can", "Cargo.toml run.txt", "can||100"),
        ("ece", "odev/nimm.txt odev/output.txt", "ece||100"),
    ] {
        for file in files.split(' ') {
            desk.write(&format!("{folder}/{file}"), pasted());
        }
        desk.grade(folder).success();
        assert_eq!(desk.columns("student id score"), [row]);
    }
    if has("python3") {
        desk.write("efe/main.py", "import rules");
        desk.write("efe/rules.py", program("exact_en.py"));
        desk.grade("efe").success();
        assert_eq!(desk.columns("student score"), ["efe|100"]);
    }
}

#[test]
fn a_stray_program_hides_neither_the_game_nor_pasted_output() {
    if !has("python3") {
        return;
    }
    let desk = class_of("a/run.txt");
    desk.write("class/a/hello.py", "print('Hello')");
    desk.write("class/a/animals.py", "print('Cat')");
    desk.write("class/b/main.py", "input('Age? ')\nprint(20)");
    desk.write("class/b/z.py", program("bug_wrong_winner.py"));
    for number in 1..10 {
        desk.write(&format!("class/b/exercise{number}.py"), "print('Hello')");
    }
    desk.grade("class").success();
    assert_eq!(desk.columns("file score"), ["run.txt|100", "z.py|75"]);
}

#[test]
fn a_row_that_may_hold_several_students_says_so() {
    for (paths, row) in [
        ("A/ali.txt A/veli.txt B/nimm.txt", "A"),
        ("A/x/ali/nimm.txt A/x/veli/nimm.txt B/nimm.txt", "A"),
        ("hw_1_501_ali.txt hw_1_502_veli.txt", "hw"),
    ] {
        let desk = class_of(paths);
        let warning = format!("may each hold several students: {row}.");
        let run = desk.grade("class --html report.html").success();
        run.stdout(contains(&warning));
        assert!(desk.read("report.html").contains(&warning));
        assert!(desk.columns("note")[0].contains("give each student a folder"));
    }
}

#[test]
fn a_sections_zip_gets_no_score_of_its_own() {
    let desk = class_of("Ece.txt");
    let files = [("ali_1_11_a.txt", pasted()), ("can_2_12_a.txt", pasted())];
    desk.write("class/A.zip", zip(&files));
    let run = desk.grade("class").success();
    run.stdout(contains("Unpack the zip"));
    assert_eq!(desk.columns("score mistakes"), ["|not-checked", "100|"]);
}

#[test]
fn only_a_file_that_may_be_the_game_holds_a_score_back() {
    if !has("python3") {
        return;
    }
    let hello = "input('What is your name? ')\ninput('Age? ')\n";
    let asks_first = format!("{hello}{}", program("exact_en.py"));
    let desk = Desk::new();
    for (student, other, contents) in [
        ("a", "hello.py", hello),
        ("b", "data.zip", "cut short"),
        ("c", "final.py", &asks_first),
        ("d", "odev.zip", "cut short"),
    ] {
        let wrong_winner = program("bug_wrong_winner.py");
        desk.write(&format!("class/{student}/nimm.py"), wrong_winner);
        desk.write(&format!("class/{student}/{other}"), contents);
    }
    desk.grade("class").success();
    assert_eq!(
        desk.columns("file score mistakes"),
        [
            "nimm.py|75|wrong-winner",
            "nimm.py|75|wrong-winner",
            "final.py||question",
            "||unreadable"
        ]
    );
    assert!(desk.columns("note")[1].contains("Cannot read data.zip"));
}

#[test]
fn an_empty_file_is_no_program() {
    let desk = class_of("a/out.txt b/out.txt");
    desk.write("class/a/nimm.py", "");
    desk.write("class/b/Cargo.toml", "[package]\nname = \"nimm\"\n");
    desk.write("class/b/src/main.rs", "");
    desk.write("class/c.py", "\u{feff} \r\n");
    desk.grade("class")
        .success()
        .stdout(contains("this is empty: c.py"));
    assert_eq!(
        desk.columns("file score mistakes"),
        ["out.txt|100|", "out.txt|100|", "||no-program"]
    );
}
