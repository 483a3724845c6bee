mod boards;
mod common;

use std::fmt;

use boards::{all_cells, board_of, board_with, crosses};
use boards::{every_board, mixed_board, name, show, touch};
use common::check;
use my_nimm::bits::{bit, joins_edges, spread};
use my_nimm::board::{Board, Color};
use my_nimm::cell::Cell;

/// A set of cells, which a report shows by their names.
#[derive(PartialEq)]
struct Set(u64);

impl fmt::Debug for Set {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cells = cells_where(8, |cell| self.0 & set_of(&[cell]) != 0);
        write!(f, "{{{}}}", names(&cells))
    }
}

fn cells_where(size: usize, is_wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let cells = all_cells(size).into_iter();
    cells.filter(|&cell| is_wanted(cell)).collect()
}

fn names(cells: &[Cell]) -> String {
    Vec::from_iter(cells.iter().copied().map(name)).join(" ")
}

fn set_of(cells: &[Cell]) -> u64 {
    let value = |cell: &Cell| 256_u64.pow(cell.row as u32) * 2_u64.pow(cell.column as u32);
    cells.iter().map(value).sum()
}

/// These cells and all that touch them, found one cell at a time.
fn around(cells: &[Cell]) -> u64 {
    let is_near = |other| cells.contains(&other) || cells.iter().any(|&cell| touch(cell, other));
    set_of(&cells_where(8, is_near))
}

/// An answer that is `forgiven` passes here, because a later test names its mistake.
fn check_spread(cells: &[Cell], forgiven: impl Fn(u64, u64) -> bool) {
    let (case, right) = (format!("spread({{{}}})", names(cells)), around(cells));
    check(&case, Set(right), || {
        let yours = spread(set_of(cells));
        Set(if forgiven(yours, right) { right } else { yours })
    });
}

/// Stones of one colour: every way up to 3×3, and some ways up to 8×8.
fn small_and_mixed(color: Color) -> Vec<Board> {
    let things = [None, Some(color)];
    let mut boards = Vec::from_iter((1..=3).flat_map(|size| every_board(size, &things)));
    for size in 4..=8 {
        boards.extend((0..20).map(|seed| mixed_board(size, &things, seed)));
    }
    boards
}

fn check_joins(board: &Board, color: Color, expected: bool) {
    let size = board.size();
    let stones = set_of(&cells_where(size, |cell| board.get(cell).is_some()));
    let code = format!("joins_edges({stones:#x}, Color::{color:?}, {size})");
    let case = format!("{}\n{code}", show(board));
    check(&case, expected, || joins_edges(stones, color, size));
}

fn check_boards(with_a_chain: bool) {
    for color in [Color::Red, Color::Blue] {
        for board in small_and_mixed(color) {
            if crosses(&board, color) == with_a_chain {
                check_joins(&board, color, with_a_chain);
            }
        }
    }
}

#[test]
fn each_row_has_eight_bits() {
    for cell in all_cells(8) {
        let case = format!("bit({})", name(cell));
        check(&case, set_of(&[cell]), || bit(cell));
    }
}

#[test]
fn a_cell_in_the_middle_spreads_to_itself_and_six_neighbours() {
    let inside = 1..=6;
    for cell in all_cells(8) {
        if inside.contains(&cell.column) && inside.contains(&cell.row) {
            check_spread(&[cell], |_, _| false);
        }
    }
}

#[test]
fn nothing_wraps_at_the_end_of_a_row() {
    for cell in all_cells(8) {
        check_spread(&[cell], |yours, right| yours & right == yours);
    }
}

#[test]
fn a_cell_on_an_edge_reaches_all_its_neighbours() {
    for cell in all_cells(8) {
        check_spread(&[cell], |_, _| false);
    }
}

#[test]
fn all_cells_of_a_set_spread_together() {
    let cells = all_cells(8);
    for length in [0, 2, 3] {
        for start in 0..64 {
            for gap in [1, 2, 7, 8, 9, 15, 27] {
                let set = (0..length).map(|index| cells[(start + index * gap) % 64]);
                check_spread(&Vec::from_iter(set), |_, _| false);
            }
        }
    }
    check_spread(&cells, |_, _| false);
}

#[test]
fn a_straight_line_joins_the_edges_of_its_colour() {
    for size in 1..=8 {
        for line in 0..size {
            let red = board_with(size, |cell| (cell.column == line).then_some(Color::Red));
            check_joins(&red, Color::Red, true);
            let blue = board_with(size, |cell| (cell.row == line).then_some(Color::Blue));
            check_joins(&blue, Color::Blue, true);
        }
    }
}

#[test]
fn without_a_chain_the_edges_are_not_joined() {
    check_boards(false);
}

#[test]
fn a_chain_may_be_long_and_turn_back() {
    check_boards(true);
    let snakes = [
        "X......./XXXXXXXX/.......X/XXXXXXXX/X......./XXXXXXXX/.......X/.......X",
        "X......./X.XXX.XX/X.X.X.XX/X.X.X.XX/X.X.X.XX/X.X.X.XX/XXX.XXXX/.......X",
    ];
    for red in snakes.map(board_of) {
        check_joins(&red, Color::Red, true);
        let mirrored = |cell: Cell| red.get(Cell::new(cell.row, cell.column));
        let blue = board_with(8, |cell| mirrored(cell).map(Color::other));
        check_joins(&blue, Color::Blue, true);
    }
}
