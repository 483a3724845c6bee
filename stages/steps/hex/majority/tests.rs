mod boards;
mod common;

use std::collections::HashMap;

use boards::{FULL, all_cells, crosses, every_board, mixed_board, name, show};
use common::check;
use my_nimm::board::{Board, Color};
use my_nimm::cell::Cell;
use my_nimm::majority::{last_stone, shrink, y_board};

type Stones = HashMap<Cell, Color>;

fn hex_boards() -> impl Iterator<Item = Board> {
    let some = |size| (0..12).map(move |seed| mixed_board(size, FULL, seed));
    let small = (1..=2).flat_map(|size| every_board(size, FULL));
    small.chain((3..=5).flat_map(some))
}

fn triangle(side: usize) -> Vec<Cell> {
    let mut cells = all_cells(side);
    cells.retain(|cell| cell.column + cell.row < side);
    cells
}

/// Full Y boards from side 2 up, each with its side and its picture.
fn y_boards() -> impl Iterator<Item = (Stones, usize, String)> {
    let some = |side| (0..6).map(move |seed| mixed_board(side, FULL, seed));
    let squares = every_board(2, FULL).take(8).chain((3..=7).flat_map(some));
    squares.map(|square| {
        let side = square.size();
        let stone = |cell| Some((cell, square.get(cell)?));
        let stones = triangle(side).into_iter().filter_map(stone).collect();
        let mut shown = String::new();
        for (index, line) in show(&square).lines().enumerate() {
            shown += &line[..line.len() - 2 * index.saturating_sub(1)];
            shown += "\n";
        }
        (stones, side, shown)
    })
}

/// Compares the names of the cells, in reading order.
fn check_cells(case: &str, side: usize, code: impl Fn() -> Stones) {
    let names = |cells: Vec<Cell>| Vec::from_iter(cells.into_iter().map(name)).join(" ");
    check(&format!("{case}.keys()"), names(triangle(side)), || {
        let mut cells = Vec::from_iter(code().into_keys());
        cells.sort_by_key(|cell| (cell.row, cell.column));
        names(cells)
    });
}

fn check_stone(case: &str, stones: &Stones, cell: Cell, color: Option<Color>) {
    let case = format!("{case}.get({})", name(cell));
    check(&case, color, || stones.get(&cell).copied());
}

fn check_y_boards(color_of: impl Fn(&Board, Cell) -> Option<Color>) {
    for board in hex_boards() {
        let (case, stones) = (show(&board) + "\ny_board(board)", y_board(&board));
        for cell in triangle(2 * board.size()) {
            if let Some(color) = color_of(&board, cell) {
                check_stone(&case, &stones, cell, Some(color));
            }
        }
    }
}

fn check_smaller_boards() {
    for (large, side, shown) in y_boards() {
        check_cells(&(shown + "shrink(large)"), side - 1, || shrink(&large));
    }
}

#[test]
fn the_y_board_is_a_triangle_with_twice_the_side() {
    for board in hex_boards() {
        let case = show(&board) + "\ny_board(board)";
        check_cells(&case, 2 * board.size(), || y_board(&board));
    }
}

#[test]
fn the_hex_board_keeps_its_stones() {
    check_y_boards(|board, cell| board.contains(cell).then(|| board.get(cell))?);
}

#[test]
fn the_added_stones_are_red_below_and_blue_to_the_right() {
    check_y_boards(|board, cell| (cell.row >= board.size()).then_some(Color::Red));
    check_y_boards(|board, cell| (cell.column >= board.size()).then_some(Color::Blue));
}

#[test]
fn shrinking_makes_the_side_one_shorter() {
    check_smaller_boards();
}

#[test]
fn a_small_cell_has_the_colour_of_most_of_its_trio() {
    for (large, side, shown) in y_boards() {
        let (case, small) = (shown + "shrink(large)", shrink(&large));
        for cell in triangle(side - 1) {
            let at = |(across, down)| large[&Cell::new(cell.column + across, cell.row + down)];
            let mut trio = [(0, 0), (1, 0), (0, 1)].map(at);
            trio.sort_by_key(|&color| color == Color::Red);
            check_stone(&case, &small, cell, Some(trio[1]));
        }
    }
}

#[test]
fn the_last_stone_names_the_winner() {
    // If the board does not get smaller, `last_stone` might never end.
    check_smaller_boards();
    for board in hex_boards() {
        let red_wins = crosses(&board, Color::Red);
        let winner = if red_wins { Color::Red } else { Color::Blue };
        let case = show(&board) + "\nlast_stone(board)";
        check(&case, winner, || last_stone(&board));
    }
}
