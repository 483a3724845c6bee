mod boards;
mod common;

use boards::{all_cells, board_with, name, show, touch};
use common::check;
use my_nimm::board::Color;
use my_nimm::cell::Cell;
use my_nimm::neighbours::neighbours;

fn is_on_board(cell: Cell, size: usize) -> bool {
    cell.column < size && cell.row < size
}

/// The neighbours' names, sorted. A cell outside the board is shown as two numbers.
fn names(cells: &[Cell], size: usize) -> String {
    let name_of = |&cell: &Cell| match is_on_board(cell, size) {
        true => name(cell),
        false => format!("({}, {})", cell.column, cell.row),
    };
    let mut names: Vec<String> = cells.iter().map(name_of).collect();
    names.sort();
    names.join(" ")
}

/// Compares your list with the right one, but only if it has the fault that the test looks for.
fn check_cells(at_edge: bool, has_fault: impl Fn(Cell, usize, &[Cell]) -> bool) {
    for size in 1..=7 {
        for cell in all_cells(size) {
            let mut right = all_cells(size);
            right.retain(|&other| touch(cell, other));
            if (right.len() < 6) != at_edge {
                continue;
            }
            let board = board_with(size, |other| (other == cell).then_some(Color::Red));
            let case = format!("{}\nneighbours({}, {size})", show(&board), name(cell));
            check(&case, names(&right, size), || {
                let yours = neighbours(cell, size);
                let is_faulty = has_fault(cell, size, &yours);
                names(if is_faulty { &yours } else { &right }, size)
            });
        }
    }
}

fn in_line(a: Cell, b: Cell) -> bool {
    a.column == b.column || a.row == b.row
}

#[test]
fn a_cell_touches_two_in_its_row_and_two_in_its_column() {
    check_cells(false, |cell, size, yours| {
        let is_due = |other: Cell| touch(cell, other) && in_line(cell, other);
        (all_cells(size).iter()).any(|other| is_due(*other) && !yours.contains(other))
    });
}

#[test]
fn a_cell_touches_more_than_those_four() {
    check_cells(false, |_, _, yours| yours.len() == 4);
}

#[test]
fn up_left_and_down_right_do_not_touch() {
    check_cells(false, |Cell { column, row }, _, yours| {
        let up_left = Cell::new(column - 1, row - 1);
        let down_right = Cell::new(column + 1, row + 1);
        yours.contains(&up_left) || yours.contains(&down_right)
    });
}

#[test]
fn an_inner_cell_has_each_of_its_six_neighbours_once() {
    check_cells(false, |_, _, _| true);
}

#[test]
fn every_neighbour_is_on_the_board() {
    check_cells(true, |_, size, yours| {
        yours.iter().any(|&other| !is_on_board(other, size))
    });
}

#[test]
fn a_cell_at_the_edge_has_just_the_neighbours_that_are_left() {
    check_cells(true, |_, _, _| true);
}
