//! Work that is another student's, or ours.

use nimm::Lang;

use crate::common::desk::{Desk, pasted, program};
use crate::common::{crate_file, edited, has, stage};

#[test]
fn copies_get_a_note_and_keep_their_score() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    let code = program("exact_en.py") + "# mine\n";
    desk.write("class/ada.py", &code);
    desk.write(
        "class/bora/game.py",
        code.replace("    ", "\t").replace('\n', "\r\n\r\n"),
    );
    desk.write("class/can.py", program("exact_en.py"));
    desk.grade("class").success();
    let same = "100|Apart from spacing, this is the same as the work of:";
    assert_eq!(
        desk.columns("score note"),
        [
            format!("{same} bora."),
            format!("{same} ada."),
            "100|".into()
        ]
    );
}

#[test]
fn a_note_names_only_a_few_of_many_copies() {
    let desk = Desk::new();
    let own = edited(&pasted(), "-1", "-7");
    for name in 'a'..='f' {
        desk.write(&format!("class/{name}.txt"), &own);
    }
    desk.grade("class").success();
    assert!(desk.columns("note")[1].ends_with("a; c; d, and 2 more."));
}

#[test]
fn our_solution_and_our_sample_get_a_note_and_keep_their_score() {
    let desk = Desk::new();
    let retyped = format!("// Mine\n{}", stage(4, Lang::Tr).replace("    ", "  "));
    desk.write("class/ada/main.rs", retyped);
    desk.write("class/ada/output.txt", edited(&pasted(), "-1", "-9"));
    desk.write("class/bora.txt", pasted());
    desk.write("class/can.txt", edited(&pasted(), "-1", "-7"));
    desk.grade("class").success();
    assert_eq!(desk.columns("score"), ["100"; 3]);
    let notes = desk.columns("note");
    assert!(notes[0].contains("our solution") && notes[1].contains("sample game"));
    assert!(!notes[2].contains("sample game"));
}

#[test]
fn our_files_in_a_students_repository_are_never_chosen_over_theirs() {
    let desk = Desk::new();
    let theirs = edited(&stage(4, Lang::En), "{player} wins", "1 wins");
    for student in ["ada", "bora"] {
        for file in [
            "Cargo.toml",
            "src/bin/nimm/main.rs",
            "stages/stage4.rs",
            "stages/input.rs",
            "stages/ext_go_again.rs",
            "tests/class/exact.rs",
            "tests/class/exact_en.py",
        ] {
            desk.write(&format!("class/{student}/nimm/{file}"), crate_file(file));
        }
    }
    desk.write("class/ada/mine.rs", &theirs);
    desk.write("class/bora/nimm/stages/en/stage4.rs", &theirs);
    desk.write("class/can/stage4.rs", stage(4, Lang::En));
    desk.write("class/can/mine.rs", &theirs);
    desk.grade("class").success();
    assert_eq!(
        desk.columns("file score"),
        ["mine.rs|75", "nimm/stages/en/stage4.rs|75", "mine.rs|75"]
    );
}

#[test]
fn pasted_output_alone_is_unclear_where_code_is_required() {
    let desk = Desk::new();
    desk.write("class/ada.txt", pasted());
    desk.write("class/bora/output.txt", pasted());
    desk.write("class/bora/main.rs", program("exact.rs"));
    desk.grade("class --require-code").success();
    let rows = desk.columns("verdict score mistakes");
    assert_eq!(rows, ["unclear||no-code", "pass|100|"]);
}
