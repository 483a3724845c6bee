//! Hex positions from the names of their cells, and the book's figures of them.

use std::{env, fs};

use nimm::game::Game;
use nimm::hex::figures::Figure;
use nimm::hex::{Cell, Position};

use super::{crate_root, has_book};

/// The cells in a list like `a1 b2`, or none for `-`.
pub fn cells(names: &str) -> Vec<Cell> {
    let names = names.split_whitespace().filter(|&name| name != "-");
    names.map(|name| name.parse().unwrap()).collect()
}

/// The position after these moves.
pub fn position(size: usize, moves: &str) -> Position {
    let play = |position: Position, cell| position.after(cell).unwrap();
    cells(moves)
        .into_iter()
        .fold(Position::start(size).unwrap(), play)
}

/// Holds each `book/src/figures/<name>.svg` to its figure.
pub fn assert_figures_are_current(figures: &[(&str, Figure)]) {
    if !has_book() {
        return;
    }
    for (name, figure) in figures {
        let path = crate_root().join(format!("book/src/figures/{name}.svg"));
        let drawn = figure.to_string();
        if env::var("NIMM_FIGURES").is_ok_and(|value| value == "rewrite") {
            fs::write(&path, &drawn).unwrap();
        }
        assert!(
            fs::read_to_string(&path).is_ok_and(|saved| saved == drawn),
            "{name}.svg is out of date: run this test with NIMM_FIGURES=rewrite"
        );
    }
}
