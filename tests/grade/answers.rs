//! The file of opening answers.

use predicates::str::contains;

use crate::common::desk::{Desk, pasted, program};
use crate::common::has;

#[test]
fn answers_settle_an_unclear_student_and_touch_no_other() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    let menu = "assert input('Your name? ') == 'Ali, Can'\nassert input('Press Enter: ') == ''\n";
    let folder = "class/Ayşe Işık_7_assignsubmission_file";
    desk.write(
        &format!("{folder}/a.py"),
        menu.to_string() + &program("exact_en.py"),
    );
    desk.write("class/Bora.txt", pasted());
    let first = desk.grade("class --match rules");
    first.success().stdout(contains("--answers-file"));
    assert_eq!(
        desk.columns("verdict mistakes"),
        ["unclear|question", "pass|"]
    );

    for file in [
        &b"student,answers\n# a remark\n7,\"Ali, Can\",(enter)\n"[..],
        b"sep=;\r\n;;;\r\nAY\xdeE I\xdeIK;Ali, Can;(Enter);;\r\n",
        b"Ay\x9fe I\x9f\x8dk;Ali, Can;(enter)\r\n",
        b"student,name,then\n7,\"Ali, Can\",(enter)\n",
        "student,id,answer\nAyşe Işık,7,\"Ali, Can\",(enter)\n".as_bytes(),
        b"Week 3;;;\n\nSection;No;Answer 1;Answer 2;Seen\nA;7;Ali, Can;(enter);yes\n",
        b"Answers\n\n\t7\tAli, Can\t(enter)\n",
    ] {
        desk.write("answers.csv", file);
        desk.grade("class --match rules --answers-file answers.csv")
            .success();
        assert_eq!(desk.columns("verdict"), ["pass", "pass"]);
    }
}

#[test]
fn a_line_that_fits_no_single_student_stops_the_run() {
    let desk = Desk::new();
    desk.write("class/ada_1_5_a.txt", pasted());
    desk.write("class/ada_2_6_a.txt", pasted());
    desk.write("class/can_333_7_a.txt", pasted());
    for (file, complaint) in [
        ("can,333,y", "id, or an answer?"),
        ("id,student,answer\n1,can,y", "two different students"),
        ("adaa,no\n1,y", "line 1: There is no student"),
        ("1,y\n\nbora,y", "line 3: There is no student \"bora\""),
        ("ada\ty", "fits several"),
        ("1,y\n1,n", "earlier line"),
        (&format!("1,{}", "y".repeat(201)), "200 bytes"),
    ] {
        desk.write("answers.csv", file);
        let run = desk.grade("class --answers-file answers.csv");
        run.code(2).stderr(contains(complaint));
    }
}
