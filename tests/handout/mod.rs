//! The handout's three sample games: `.in` is what is typed, `.txt` is what the terminal shows.
//!
//! Unlike snapshots, these files are never written by a program of ours. The handout leaves one
//! retry prompt in English; here it is the Turkish of the handout's own stage 3.

use crate::common;

fn assert_plays(stage: &str, typed: &str, shown: &str) {
    let typed: Vec<&str> = typed.lines().collect();
    assert_eq!(common::transcript(&[stage], &typed), shown, "{stage}");
}

#[test]
fn the_sample_games_are_reproduced_byte_for_byte() {
    assert_plays(
        "stage1",
        include_str!("stage1.in"),
        include_str!("stage1.txt"),
    );
    assert_plays(
        "stage2",
        include_str!("stage2.in"),
        include_str!("stage2.txt"),
    );
    assert_plays(
        "stage4",
        include_str!("stage4.in"),
        include_str!("stage4.txt"),
    );
}
