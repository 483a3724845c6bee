mod boards;
mod common;

use boards::{ANY, FULL, all_cells, every_board, mixed_board, name, show};
use common::check;
use my_nimm::board::{Board, Color};
use my_nimm::cell::Cell;
use my_nimm::stones::{cells, cells_with};

/// Tells an iterator from a list. Rust takes the first `is_iterator` wherever it fits.
struct Given<T>(T);

#[allow(dead_code)]
impl<T: Iterator> Given<T> {
    fn is_iterator(&self) -> bool {
        true
    }
}

#[allow(dead_code)]
trait Otherwise {
    fn is_iterator(&self) -> bool {
        false
    }
}

impl<T> Otherwise for Given<T> {}

/// The names of the cells that are given. It stops soon after a whole board of them.
fn names(given: impl IntoIterator<Item = Cell>, size: usize, any_order: bool) -> String {
    let mut given: Vec<Cell> = given.into_iter().take(size * size + 5).collect();
    if any_order {
        given.sort_by_key(|cell| (cell.row, cell.column));
    }
    Vec::from_iter(given.into_iter().map(name)).join(" ")
}

fn check_cells(any_order: bool) {
    for size in 1..=19 {
        let (case, right) = (format!("cells({size})"), all_cells(size));
        check(&case, names(right, size, any_order), || {
            names(cells(size), size, any_order)
        });
    }
}

fn check_cells_with(stones: &[Option<Color>], any_order: bool) {
    let small = (1..=2).flat_map(|size| every_board(size, ANY));
    let larger = (3..=11).map(|size| mixed_board(size, ANY, size as u64));
    for board in small.chain(larger) {
        for &stone in stones {
            let (size, mut right) = (board.size(), all_cells(board.size()));
            right.retain(|&cell| board.get(cell) == stone);
            let case = format!("{}\ncells_with(&board, {stone:?})", show(&board));
            check(&case, names(right, size, any_order), || {
                names(cells_with(&board, stone), size, any_order)
            });
        }
    }
}

#[test]
fn both_functions_give_an_iterator() {
    let case = "Does cells(2) give an iterator?";
    check(case, true, || Given(cells(2)).is_iterator());
    let (case, board) = ("Does cells_with give an iterator?", Board::new(2));
    check(case, true, || Given(cells_with(&board, None)).is_iterator());
}

#[test]
fn cells_gives_every_cell_once() {
    check_cells(true);
}

#[test]
fn cells_goes_in_reading_order() {
    check_cells(false);
}

#[test]
fn cells_with_finds_the_stones_of_one_colour() {
    check_cells_with(FULL, true);
}

#[test]
fn none_asks_for_the_empty_cells() {
    check_cells_with(&[None], true);
}

#[test]
fn cells_with_goes_in_reading_order() {
    check_cells_with(ANY, false);
}
