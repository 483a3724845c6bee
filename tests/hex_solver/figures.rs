//! Draws the figures of the solver's chapters, and holds the book's files to them.
//!
//! To rewrite the files: `NIMM_FIGURES=rewrite cargo test --test suite hex_solver::figures`

use nimm::hex::figures::Figure;
use nimm::hex::{Board, Color};

use crate::common::hex::{assert_figures_are_current, cells};

fn figure(size: usize, red: &str, blue: &str, ringed: &str) -> Figure {
    let mut board = Board::new(size).unwrap();
    for (names, color) in [(red, Color::Red), (blue, Color::Blue)] {
        for cell in cells(names) {
            board.set(cell, Some(color));
        }
    }
    cells(ringed)
        .into_iter()
        .fold(Figure::board(&board), Figure::ring)
}

fn numbered() -> Figure {
    let board = Board::new(4).unwrap();
    let label =
        |figure: Figure, (bit, cell): (usize, _)| figure.label(cell, None, &bit.to_string());
    board.cells().enumerate().fold(Figure::board(&board), label)
}

fn threats() -> Figure {
    let threat = |key, rest| figure(4, "c2", "", rest).label(cells(key)[0], None, "1");
    threat("b3", "c1 d1 b3 a4 b4").beside(threat("d3", "c1 d1 d2 c3 d3 c4 d4"))
}

fn dead() -> Figure {
    figure(3, "a2 b1 c1 c2", "", "b2")
        .beside(figure(3, "a2 b1 c1", "b3", "b2"))
        .beside(figure(3, "b1 c1", "a3 b3", "b2"))
}

fn openings() -> Figure {
    let mut rows = include_str!("truth/openings.tsv").lines();
    figure(
        7,
        "",
        "",
        rows.find_map(|row| row.strip_prefix("7\t")).unwrap(),
    )
}

#[test]
fn the_books_figures_are_up_to_date() {
    assert_figures_are_current(&[
        ("solver-bits", numbered()),
        ("solver-threats", threats()),
        ("solver-dead", dead()),
        ("solver-openings", openings()),
    ]);
}
