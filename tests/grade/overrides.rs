//! The instructor's own decisions.

use predicates::str::contains;

use crate::common::desk::{Desk, pasted, wrong_winner};
use crate::common::edited;

fn small_class() -> Desk {
    let desk = Desk::new();
    desk.write("class/Ada Bir_701_assignsubmission_file/a.txt", pasted());
    desk.write(
        "class/Can Işık_702_assignsubmission_file/a.txt",
        wrong_winner(),
    );
    desk
}

#[test]
fn a_decision_is_read_however_excel_saved_it() {
    let desk = small_class();
    let utf16 = "\u{feff}can isik\t87.5\tNear, at last\r\n".encode_utf16();
    for file in [
        &b"id;score;comment\r\n702;87,5;Near, at last\r\n"[..],
        b"702,87.5,\"Near, at last\"",
        b"I\xfe\xfdk Can;%87,5;Near, at last\r\n;;\r\n",
        &Vec::from_iter(utf16.flat_map(u16::to_le_bytes)),
        "Hafta 3, Nimm\n\nŞube,Ad,No,Yorum,Puan (100),Bakan\nA,Ada Bir,701,,,\n\nA,Can Işık,702,\"Near, at last\",\"87,50\",X\n".as_bytes(),
        "#;Ad;Soyad;Yorum;Puan %\n1;Can;Işık;Near, at last;87,5\n".as_bytes(),
        b"section,student,comment,score\nA,701,Points are right,\nA,702,\"Near, at last\",87.5\n",
        b"sep=;\nMy marks\nname;not;note\nCan Isik;87.5;Near, at last\n",
    ] {
        desk.write("hand.csv", file);
        desk.grade("class --overrides hand.csv").success();
        assert_eq!(desk.columns("score by_hand"), ["100|no", "87.5|yes"]);
        assert_eq!(desk.columns("comment")[1], "Near, at last");
    }
}

#[test]
fn an_ambiguous_line_stops_the_run_and_names_the_cause() {
    let desk = small_class();
    for (file, complaint) in [
        ("702,87,5", "line 1: Is 87,5 one score"),
        (
            "id,score,comment\n\n702,87,5,Near",
            "line 3: Is 87,5 one score",
        ),
        ("702,80,Near, at last", "too many cells"),
        ("701,80,\"Near\n702,90,Good", "line 1: A quote"),
        ("Can Işık 80\n701,70", "line 1: There is no student"),
        ("Can Işık;702;80", "id, or the score?"),
        ("id,name,score\n702,Zehra Uçar,80", "two different students"),
        ("id,points off,comment\n702,10,Late", "final score"),
        ("id,score,new score\n702,75,80", "final score"),
        ("id,score (out of 10)\n702,8", "out of 2000"),
        ("702;17.May", "\"17.May\" is not a score"),
        ("702;2001", "from 0 to 2000"),
        ("702;1.250", "two ways"),
        (
            "702,80\nCan Işık,90",
            "line 2: \"Can Işık\" has another decision",
        ),
        ("701,80\n703,80", "There is no student \"703\""),
        ("id,name,score\n701,Can Işık,80", "two different students"),
        ("id,score,grade\n701,80,90", "which column holds the score"),
    ] {
        desk.write("hand.csv", file);
        let run = desk.grade("class --points 2000 --overrides hand.csv");
        run.code(2).stdout("").stderr(contains(complaint));
    }
}

#[test]
fn a_decision_reaches_every_output_as_text() {
    let desk = small_class();
    desk.write(
        "sheet.csv",
        "Identifier,Full name,Grade,Maximum Grade,Feedback comments
Participant 701,Ada Bir,,20,
Participant 702,Can Işık,,20,Earlier words.
Participant 703,Ece Üç,,20,
",
    );
    desk.write("hand.csv", "701,,=Good\n702,17.5,n<b and m>b\nEce Üç,0\n");
    let outputs = "--upload up.csv --html report.html --feedback pages --feedback-zip back.zip";
    let run = desk.grade(&format!(
        "class --gradebook sheet.csv --overrides hand.csv {outputs}"
    ));
    run.success()
        .stdout(contains("17.5*"))
        .stdout(contains("by hand; the check gave 15."));
    assert_eq!(
        desk.columns("score by_hand comment"),
        ["20|no|'=Good", "17.5|yes|n<b and m>b", "0|yes|"]
    );
    let upload = desk.rows("up.csv");
    let upload = upload
        .iter()
        .map(|row| format!("{}|{}", row["Grade"], row["Feedback comments"]));
    assert_eq!(
        Vec::from_iter(upload),
        [
            "20|&#61;Good",
            "17.5|Earlier words. Your instructor gave this score by hand. n&lt;b and m&gt;b",
            "0|Your instructor gave this score by hand."
        ]
    );
    let mut zipped = desk.unzip("back.zip");
    assert!(zipped["Ece Üç_703_assignsubmission_file_/feedback.html"].contains("0 of 20 points"));
    for page in [
        desk.read("report.html"),
        desk.read("pages/Can Işık_702.html"),
        zipped
            .remove("Can Işık_702_assignsubmission_file/feedback.html")
            .unwrap(),
    ] {
        for part in ["17.5", "given by hand", "n&lt;b and m&gt;b"] {
            assert!(page.contains(part), "{part}");
        }
    }
}

#[test]
fn a_members_own_line_counts_and_stays_off_the_teams_page() {
    let desk = Desk::new();
    desk.write("class/Reds_5_assignsubmission_file/a.txt", wrong_winner());
    desk.write(
        "sheet.csv",
        "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 1,Ada,Reds,,20\nParticipant 2,Can,Reds,,20\n",
    );
    let grade = |decisions: &str| {
        desk.write("hand.csv", decisions);
        let flags = "--gradebook sheet.csv --overrides hand.csv --feedback-zip back.zip";
        desk.grade(&format!("class {flags}")).success();
        let mut pages = desk.unzip("back.zip");
        assert_eq!(pages.len(), 1);
        pages
            .remove("Reds_5_assignsubmission_file/feedback.html")
            .unwrap()
    };
    assert!(grade("reds,18,Together").contains("Together"));
    let page = grade("Can,3\nAda,,Alone\nReds,18,Together");
    let rows = desk.columns("score comment");
    assert_eq!(rows, ["18|Together Alone", "3|Together"]);
    assert!(page.contains("gave to the team") && !page.contains("Alone"));
}

#[test]
fn in_our_own_csv_only_a_changed_score_is_by_hand_and_no_note_is_a_comment() {
    let desk = small_class();
    desk.grade("class").success();
    desk.write("hand.csv", edited(&desk.read("grades.csv"), ",75,", ",80,"));
    desk.grade("class --overrides hand.csv").success();
    assert_eq!(
        desk.columns("score by_hand comment"),
        ["100|no|", "80|yes|"]
    );

    desk.write("hand.csv", "id,score,notes to self\n702,80,Private");
    let run = desk.grade("class --overrides hand.csv").success();
    run.stderr(contains("not used: notes to self"));
    assert_eq!(desk.columns("comment"), ["", ""]);
}
