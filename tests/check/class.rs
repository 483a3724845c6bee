//! `tests/class` holds model-written stage 4 programs, and `class.tsv` their model-labelled levels.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::check;
use crate::common::{crate_root, has};

const MISTAKES: [(&str, &str); 14] = [
    ("bug_asks_again_once.py", "asks-only-once"),
    ("bug_crash.py", "crash"),
    ("bug_floods.py", "floods"),
    ("bug_invalid_loses_turn.py", "invalid-loses-turn"),
    ("bug_no_validation.py", "no-validation"),
    ("bug_overdraw_never_ends.py", "overdraw-never-ends"),
    ("bug_overdraw_no_winner.py", "overdraw-no-winner"),
    ("bug_prints_the_sample.py", "never-reads"),
    ("bug_spins.py", "spins"),
    ("bug_stops_at_one.py", "stops-at-one"),
    ("bug_syntax.py", "does-not-compile"),
    ("bug_turn_never_changes.py", "turn-does-not-change"),
    ("bug_wrong_winner.py", "wrong-winner"),
    ("bug_zero_counts_as_two.py", "accepts-invalid"),
];

fn assert_class(ending: &str) {
    let rows = include_str!("../class.tsv").lines().skip(1);
    let rows = rows.map(|row| row.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| row[0].ends_with(ending)).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let (file, level) = (row[0], row[1]);
        let arguments = ["--stage", "4", "--match", "rules", file];
        let report = check(&crate_root().join("tests/class"), &arguments);
        let mistake = MISTAKES.iter().find(|(name, _)| *name == file);
        let expected = match mistake {
            Some((_, id)) => format!("fail {level} {id}"),
            None => format!("pass {level}"),
        };
        assert_eq!(super::summary(&report), expected, "{file}");
    }
}

#[test]
fn every_program_gets_its_level_and_its_mistake() {
    assert_class(".rs");
    for (ending, tool) in [(".py", "python3"), (".c", "cc"), (".java", "javac")] {
        if has(tool) {
            assert_class(ending);
        }
    }
}

#[test]
#[ignore = "checks the class 8 times over while every core is kept busy"]
fn a_busy_machine_changes_no_verdict() {
    let done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(2, usize::from) {
            scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let two_rounds = || (0..2).for_each(|_| every_program_gets_its_level_and_its_mistake());
        let results = [(); 4]
            .map(|()| scope.spawn(two_rounds))
            .map(|checker| checker.join());
        done.store(true, Ordering::Relaxed);
        assert!(results.iter().all(Result::is_ok));
    });
}
