//! `--save` and `--load`.

use std::fs;

use predicates::str::{contains, ends_with};

use super::{Scratch, hex, summary};

#[test]
fn the_saved_format_stays_as_it_is() {
    let file = Scratch::new();
    hex(
        &["--size", "3", "--swap", "--save", &file.path],
        "b2\nswap\na1\nresign\n",
    )
    .success();
    let expected =
        "(;FF[4]GM[11]SZ[3]RU[Swap]RE[W+Resign]\n;B[b2];W[swap-sides];W[a1];B[resign])\n";
    assert_eq!(file.text(), expected);
    hex(&["--load", &file.path], "")
        .success()
        .stdout(ends_with("Red resigns. Blue wins!\n"));
}

#[test]
fn a_game_cut_off_by_the_end_of_input_goes_on_from_its_file() {
    let file = Scratch::new();
    hex(&["--swap", "--save", &file.path], "a1\n").code(1);
    hex(&["--load", &file.path, "--save", &file.path], "swap\nb2\n").code(1);
    assert_eq!(summary(&file.record().position()), "a1 / b2 / Red");
    assert_eq!(file.files_in_folder(), 1);
}

#[cfg(unix)]
#[test]
fn a_game_stopped_by_ctrl_c_is_saved() {
    use std::io::{BufRead, BufReader, Write};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    use rustix::process::Signal;

    use crate::common::{press_ctrl_c, std_program};

    let file = Scratch::new();
    let mut game = std_program("hex")
        .args(["--save", &file.path])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut keyboard = game.stdin.take().unwrap();
    keyboard.write_all(b"a1\nb2\n").unwrap();
    let mut screen = BufReader::new(game.stdout.take().unwrap()).lines();
    assert!(screen.any(|line| line.unwrap().contains(".(O).")));

    press_ctrl_c(&game);
    assert_eq!(game.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert_eq!(summary(&file.record().position()), "a1 / b2 / Red");
    assert_eq!(file.files_in_folder(), 1);
}

#[test]
fn saving_over_another_file_keeps_a_copy_each_time() {
    let notes = "(;SZ[5]C[my notes];B[a1])";
    let file = Scratch::holding(notes);
    hex(&["--load", &file.path, "--save", &file.path], "b2\nquit\n").stdout(contains(".1.bak"));
    let second = file.text();
    hex(&["--save", &file.path], "quit\n").stdout(contains(".2.bak"));
    let copy = |number| fs::read_to_string(format!("{}.{number}.bak", file.path)).unwrap();
    assert_eq!([copy(1), copy(2)], [notes, &second]);
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link() {
    let file = Scratch::holding("");
    let link = format!("{}.link", file.path);
    std::os::unix::fs::symlink(&file.path, &link).unwrap();
    hex(&["--save", &link], "a1\nquit\n").success();
    assert_eq!(file.record().moves().len(), 1);
}

#[test]
fn a_place_that_cannot_be_saved_to_is_refused_before_the_game() {
    let file = Scratch::new();
    let folder = file.folder.path().to_str().unwrap();
    for path in [folder, &format!("{folder}/missing/game.sgf")] {
        hex(&["--save", path], "a1\n")
            .code(2)
            .stdout("")
            .stderr(contains("Cannot save"));
    }
}

#[test]
fn a_damaged_record_is_refused_and_left_alone() {
    let damaged = "(;SZ[5]\n;B[a1];W[a1])";
    let file = Scratch::holding(damaged);
    let flags = ["--load", &file.path, "--save", &file.path];
    hex(&flags, "")
        .code(2)
        .stderr(contains("a game.sgf: line 2, column 8: W[a1]"));
    hex(&[&flags[..], &["--lang", "tr"]].concat(), "").stderr(contains("satır 2, sütun 8"));
    assert_eq!(file.text(), damaged);
}

#[test]
fn a_missing_or_huge_file_is_refused() {
    hex(&["--load", &Scratch::new().path], "")
        .code(2)
        .stderr(contains("no such file"));
    let huge = Scratch::holding(vec![b' '; 5 << 20]);
    hex(&["--load", &huge.path], "")
        .code(2)
        .stderr(contains("at most 4 MB"));
}
