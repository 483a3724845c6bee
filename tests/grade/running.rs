//! What can go wrong while a class is being run.

use predicates::str::contains;

use crate::common::desk::{Desk, pasted, program};
use crate::common::has;

#[test]
fn a_flood_or_an_endless_loop_costs_only_its_student() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    for name in ["bug_floods.py", "bug_spins.py", "exact_en.py"] {
        desk.write(&format!("class/{name}"), program(name));
    }
    desk.grade("class --jobs 3 --timeout 1").success();
    let rows = desk.columns("verdict mistakes");
    assert_eq!(rows, ["fail|floods", "fail|spins", "pass|"]);
}

#[test]
fn a_missing_compiler_is_the_instructors_problem() {
    let desk = Desk::new();
    desk.write("class/Ada/Nimm.java", program("scanner_per_read/Nimm.java"));
    desk.write("class/Bora.txt", pasted());
    let mut grade = desk.nimm("grade class --stage 4 --csv grades.csv");
    let run = grade.env("PATH", desk.path("nothing")).assert();
    run.code(2).stderr(contains("`javac` was not found"));
    let rows = desk.columns("verdict score mistakes");
    assert_eq!(rows, ["unclear||missing-tool", "pass|100|"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_finished_rows_and_the_earlier_report() {
    use std::process::Stdio;

    use crate::common::{press_ctrl_c, std_program};

    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    let sign = desk.path("started");
    let slow = format!("open({sign:?}, 'w')\nimport time\ntime.sleep(600)");
    desk.write("class/Ada.txt", pasted());
    desk.write("class/Bora.py", slow);
    desk.write("grades.csv", "earlier");
    let mut grade = std_program("nimm")
        .args("grade class --jobs 1 --timeout 60 --csv grades.csv --html new.html".split(' '))
        .current_dir(desk.path(""))
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while !sign.exists() && grade.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    press_ctrl_c(&grade);

    assert_eq!(grade.wait().unwrap().code(), Some(130));
    assert_eq!(desk.read("grades.csv"), "earlier");
    assert!(desk.read("new.html").ends_with("</html>\n"));
    let rows = desk.rows("grades.partial.csv");
    assert_eq!(
        [&rows[0]["score"], &rows[1]["mistakes"]],
        ["100", "interrupted"]
    );
}
