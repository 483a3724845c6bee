//! Positions that another solver has settled.

use std::ops::RangeInclusive;

use nimm::hex::solver::Solver;
use nimm::hex::{Board, Cell, Color, Position};

use super::{PLENTY, assert_solves};
use crate::common::hex::{cells, position};

/// The size and the other columns of each row for a board of one of these sizes.
fn rows(table: &str, sizes: RangeInclusive<usize>) -> Vec<(usize, Vec<&str>)> {
    let lines = table.lines().filter(|line| !line.starts_with('#')).skip(1);
    let rows = lines.map(|line| line.split_once('\t').unwrap());
    let rows = rows.map(|(size, rest)| (size.parse().unwrap(), rest.split('\t').collect()));
    let rows: Vec<_> = rows.filter(|(size, _)| sizes.contains(size)).collect();
    assert!(!rows.is_empty());
    rows
}

/// Each position, its winner and its winning moves.
fn solved_positions(sizes: RangeInclusive<usize>) -> Vec<(Position, Color, Vec<Cell>)> {
    let solved = |(size, row): (usize, Vec<&str>)| {
        let winner = if row[2] == "red" {
            Color::Red
        } else {
            Color::Blue
        };
        (position(size, row[0]), winner, cells(row[3]))
    };
    let rows = rows(include_str!("truth/positions.tsv"), sizes);
    rows.into_iter().map(solved).collect()
}

fn check_openings(sizes: RangeInclusive<usize>) {
    let mut solver = Solver::new(PLENTY);
    for (size, row) in rows(include_str!("truth/openings.tsv"), sizes) {
        assert_solves(&mut solver, &position(size, ""), Color::Red, &cells(row[0]));
    }
}

fn check_positions(sizes: RangeInclusive<usize>) {
    for (position, winner, moves) in solved_positions(sizes) {
        assert_solves(&mut Solver::new(PLENTY), &position, winner, &moves);
    }
}

/// Sets each position inside a larger board, whose other stones only bring the edges nearer.
fn check_inside(sizes: RangeInclusive<usize>, outer: usize, corner: Cell) {
    let moved = |cell: Cell| Cell::new(cell.column + corner.column, cell.row + corner.row);
    let mut solver = Solver::new(PLENTY);
    for (inner, winner, moves) in solved_positions(sizes) {
        let rows = corner.row..corner.row + inner.board().size();
        let mut board = Board::new(outer).unwrap();
        for cell in board.cells() {
            let color = if rows.contains(&cell.row) {
                Color::Blue
            } else {
                Color::Red
            };
            board.set(cell, Some(color));
        }
        for cell in inner.board().cells() {
            board.set(moved(cell), inner.board().stone(cell));
        }
        let moves: Vec<Cell> = moves.into_iter().map(moved).collect();
        assert_solves(
            &mut solver,
            &Position::new(board, inner.to_move()),
            winner,
            &moves,
        );
    }
}

#[test]
fn the_winning_openings_are_right_up_to_5x5() {
    check_openings(1..=5);
}

#[test]
#[ignore = "about 15 seconds in a release build"]
fn the_winning_openings_are_right_on_6x6_and_7x7() {
    check_openings(6..=7);
}

#[test]
fn the_solved_positions_are_right_up_to_5x5() {
    check_positions(4..=5);
}

#[test]
#[ignore = "slow in a debug build"]
fn the_solved_positions_are_right_from_6x6() {
    check_positions(6..=19);
}

#[test]
fn a_position_keeps_its_answer_inside_a_board_of_any_width() {
    check_inside(4..=4, 8, Cell::new(4, 4));
    check_inside(4..=4, 11, Cell::new(7, 4));
    check_inside(4..=4, 12, Cell::new(6, 8));
    check_inside(4..=4, 19, Cell::new(7, 12));
}

#[test]
#[ignore = "slow in a debug build"]
fn a_harder_position_keeps_its_answer_inside_a_board_of_any_width() {
    check_inside(5..=6, 11, Cell::new(5, 5));
    check_inside(5..=6, 19, Cell::new(11, 3));
    check_inside(5..=6, 19, Cell::new(13, 13));
}
