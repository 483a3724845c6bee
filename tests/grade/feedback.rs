//! The pages that go back to the students.

use predicates::str::contains;

use crate::common::desk::{Desk, pasted, program, wrong_winner, zip};
use crate::common::{edited, has};

#[test]
fn each_page_in_the_zip_has_the_name_that_its_site_looks_for() {
    #[rustfmt::skip]
    let names = [
        ("Ada_701_assignsubmission_file/a.txt", "Ada_701_assignsubmission_file/feedback.html"),
        ("Can_702_assignsubmission_onlinetext_/a.txt", "Can_702_assignsubmission_onlinetext_/feedback.html"),
        (". Mono_703_assignsubmission_file_a.txt", ". Mono_703_assignsubmission_file_/feedback.html"),
        ("kayaali_LATE_11_901_a_1.txt", "kayaali_LATE_11_901_feedback.html"),
        ("LATE_anon_m2Rt5_903_a.txt", "LATE_anon_m2Rt5_903_feedback.html"),
        // No site takes a page for these.
        ("Default group_assignsubmission_file_a.txt", "Default group.html"),
        ("usta_14_text.html", "usta_14.html"),
        ("vural15_question_55_904_a.txt", "vural_15.html"),
    ];
    let desk = Desk::new();
    desk.write("class.zip", zip(&names.map(|(name, _)| (name, pasted()))));
    let run = desk.grade("class.zip --feedback-zip back.zip").success();
    run.stderr(contains("send them yourself: Default group; usta; vural."));
    let mut expected = names.map(|(_, page)| page);
    expected.sort();
    assert_eq!(Vec::from_iter(desk.unzip("back.zip").into_keys()), expected);
}

#[test]
fn a_page_marks_the_line_that_differs_and_explains_its_terms() {
    let desk = Desk::new();
    desk.write("class/ada.txt", wrong_winner());
    desk.write(
        "class/can.txt",
        edited(&pasted(), "are 18 stones", "are 18 rocks"),
    );
    desk.grade("class --feedback pages").success();
    let marked = |page: &str| {
        let marks = page.split("<mark>").skip(1);
        Vec::from_iter(marks.map(|it| it.split("</mark>").next().unwrap().to_string()))
    };
    let (ada, can) = (desk.read("pages/ada.html"), desk.read("pages/can.html"));
    assert_eq!(marked(&ada), ["Player 2 wins!", "Player 1 wins!"]);
    assert_eq!(
        marked(&can),
        ["There are 18 rocks left", "There are 18 stones left"]
    );
    for term in ["fail", "level text", "points", "the marked line"] {
        assert!(can.contains(&format!("<dt>{term}</dt>")), "{term}");
    }
}

#[test]
fn a_page_speaks_its_students_language_and_gives_the_instructor_no_advice() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    let right = program("exact_en.py");
    desk.write("class/ayse.py", program("bug_wrong_winner.py"));
    desk.write("class/copy.py", program("bug_wrong_winner.py"));
    desk.write("class/words.py", edited(&right, "There are", "We have"));
    desk.write("class/asks.py", format!("input('Your name? ')\n{right}"));
    desk.write("class/lacks.py", format!("import not_here\n{right}"));
    desk.write("class/nimm.zip", "cut short");
    desk.grade("class --feedback pages --html report.html")
        .success();
    assert!(desk.read("pages/ayse.html").contains("Kazanan yanlış"));
    let report = desk.read("report.html");
    assert!(!report.contains("Kazanan yanlış"));
    for advice in [
        "--match",
        "--answers-file",
        "install it",
        "Download it",
        "same as",
    ] {
        assert!(report.contains(advice), "{advice}");
        for page in desk.path("pages").read_dir().unwrap() {
            let page = std::fs::read_to_string(page.unwrap().path()).unwrap();
            assert!(!page.contains(advice), "{advice}");
        }
    }
    desk.grade("class --feedback pages --lang tr").success();
    assert!(desk.read("pages/words.html").contains("Different wording"));
}
