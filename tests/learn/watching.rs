//! `nimm watch` when things go wrong.

use std::fs::{self, File};

use nimm::Lang;

use crate::common::learner::{Learner, RECORD, assert_shows};
use crate::common::{edited, has, stage};

#[test]
fn runaway_programs_are_stopped_and_a_save_during_a_run_is_not_dropped() {
    let learner = Learner::new(Lang::En);
    learner.save("fn main() { loop { println!(\"again\"); } }");
    let watch = learner.watch(&["--timeout", "0.3"]);
    assert_shows(&watch.page(), "Prints for ever");

    // This program saves the next one itself, so that save is sure to come during the run.
    learner.write("next", stage(1, Lang::En));
    let [next, main] = ["next", "src/main.rs"].map(|file| learner.folder.join(file));
    learner.save(&format!(
        "fn main() {{ std::fs::rename({next:?}, {main:?}).ok(); loop {{}} }}"
    ));
    assert_shows(&watch.page(), "Endless loop");
    assert_shows(&watch.page(), "Passed Stage 1");
}

#[test]
fn a_change_is_seen_in_any_module_even_with_the_same_size_and_date() {
    let learner = Learner::new(Lang::En);
    learner.write("src/rules.rs", "pub const START: i64 = 21;");
    learner.save(&(edited(&stage(1, Lang::En), "20", "rules::START") + "mod rules;"));
    let watch = learner.watch(&[]);
    assert_shows(&watch.page(), "Wrong starting pile");

    let [rules, draft] = ["src/rules.rs", "draft"].map(|file| learner.folder.join(file));
    let date = rules.metadata().unwrap().modified().unwrap();
    fs::write(&draft, "pub const START: i64 = 20;").unwrap();
    File::options()
        .write(true)
        .open(&draft)
        .unwrap()
        .set_modified(date)
        .unwrap();
    fs::rename(draft, rules).unwrap();
    assert_shows(&watch.page(), "Passed Stage 1");
}

#[test]
fn the_line_to_mend_comes_below_the_words_that_point_to_it() {
    let learner = Learner::new(Lang::En);
    learner.save(&edited(&stage(1, Lang::En), "Game over", "The end"));
    let page = learner.watch(&[]).page();
    let (_, below) = page.split_once("Different wording").unwrap();
    assert_shows(below, "expected: Game·over");
}

#[test]
fn the_watch_outlives_a_missing_file_and_shows_only_the_first_error() {
    let learner = Learner::with_empty_folder();
    learner.write("mine.rs", "fn main() { first; second; }");
    let watch = learner.watch(&["mine.rs"]);
    let page = watch.page();
    assert!(
        page.contains("`first`") && !page.contains("`second`"),
        "{page}"
    );
    fs::remove_file(learner.folder.join("mine.rs")).unwrap();
    assert_shows(&watch.page(), "no file or folder");
    learner.write("mine.rs", "fn main() { third; }");
    assert_shows(&watch.page(), "`third`");
}

#[test]
fn someone_can_follow_along_in_python() {
    if !has("python3") {
        return;
    }
    let learner = Learner::with_empty_folder();
    learner.write("other.py", "");
    learner.write("nimm.py", "");
    let watch = learner.watch(&["nimm.py"]);
    assert_shows(&watch.page(), "open nimm.py in your editor");
    let program = "stones = 20\nwhile stones > 0:\n  print(f'Ortada {stones} taş kaldı')\n  \
        stones -= int(input('Ortadan 1 mi 2 taş mı almak istersiniz? '))\n  print()\n\
        print('Oyunu kaybettiniz')\n";
    learner.write("nimm.py", program);
    assert_shows(&watch.page(), "1. aşama tamam");
    assert_shows(&learner.read(RECORD), r#""latest": "nimm.py""#);
    assert_shows(&learner.ask(&["solution"]), "let mut player = 1;");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_watch_even_during_an_endless_loop() {
    let learner = Learner::new(Lang::En);
    learner.save("fn main() { loop {} }");
    let mut watch = learner.watch(&["--timeout", "3600"]);
    watch.until(&["Checking"]);
    crate::common::press_ctrl_c(&watch.child);
    assert_eq!(watch.child.wait().unwrap().code(), Some(130));
}
