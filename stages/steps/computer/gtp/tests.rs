mod boards;
mod common;

use std::sync::atomic::{AtomicUsize, Ordering};

use boards::{all_cells, board_of, name, show};
use common::check;
use my_nimm::board::{Board, Color};
use my_nimm::cell::Cell;
use my_nimm::gtp::obey;
use my_nimm::position::Position;
use my_nimm::strategies::Strategy;

const COLORS: [(&str, Color); 4] = [
    ("black", Color::Red),
    ("white", Color::Blue),
    ("b", Color::Red),
    ("w", Color::Blue),
];
const OPEN: [&str; 4] = [".", "../..", "X./.O", ".X./O../..X"];
const FINISHED: [&str; 4] = ["X./X.", "../OO", "X", "OX./.X./.XO"];

fn position(rows: &str, turn: Color) -> Position {
    let board = board_of(rows);
    Position { board, turn }
}

fn cells_with(board: &Board, stone: Option<Color>) -> Vec<Cell> {
    let mut cells = all_cells(board.size());
    cells.retain(|&cell| board.get(cell) == stone);
    cells
}

/// The strategy of these tests: the first empty cell for Red, and the last for Blue.
fn choice(position: &Position) -> Cell {
    let empty = cells_with(&position.board, None);
    match position.turn {
        Color::Red => empty[0],
        Color::Blue => empty[empty.len() - 1],
    }
}

fn with_stone(board: &Board, cell: Cell, color: Color) -> Board {
    let mut next = board.clone();
    next.set(cell, color);
    next
}

/// A board in one line: its size, and the cells of each colour.
fn stones(board: &Board) -> String {
    let of = |color| Vec::from_iter(cells_with(board, Some(color)).into_iter().map(name)).join(" ");
    let (size, red, blue) = (board.size(), of(Color::Red), of(Color::Blue));
    format!("{size}×{size}, X: [{red}], O: [{blue}]")
}

fn case(before: &Position, line: &str) -> String {
    let (board, turn) = (show(&before.board), before.turn);
    format!("{board}\nturn: {turn:?}\nobey({line:?}, ...)")
}

/// Checks the answer, and then the stones. The words of a refusal are free, and so is the turn.
fn check_line(before: &Position, line: &str, answer: Option<&str>, after: &Board) {
    let (case, mut position) = (case(before, line), before.clone());
    let strategy: Strategy = Box::new(choice);
    let expected = answer.map(String::from).ok_or("...");
    check(&case, expected, || {
        obey(line, &mut position, &strategy).map_err(|_| "...")
    });
    let case = case + "\nThe board after that:";
    check(&case, stones(after), || stones(&position.board));
}

fn check_refused(rows: &str, lines: &[&str]) {
    let before = position(rows, Color::Red);
    for line in lines {
        check_line(&before, line, None, &before.board);
    }
}

fn check_sizes(line: impl Fn(usize) -> String) {
    for before in ["../..", "X./.O", "X./X."].map(|rows| position(rows, Color::Red)) {
        for size in 1..=8 {
            check_line(&before, &line(size), Some(""), &Board::new(size));
        }
    }
}

fn check_plays(turn_for: impl Fn(Color) -> Color) {
    for rows in OPEN {
        for (word, color) in COLORS {
            let before = position(rows, turn_for(color));
            for cell in cells_with(&before.board, None) {
                let line = format!("play {word} {}", name(cell));
                let after = with_stone(&before.board, cell, color);
                check_line(&before, &line, Some(""), &after);
            }
        }
    }
}

fn check_genmoves(turn_for: impl Fn(Color) -> Color) {
    for rows in OPEN {
        for (word, color) in COLORS {
            let before = position(rows, turn_for(color));
            let cell = choice(&position(rows, color));
            let line = format!("genmove {word}");
            let after = with_stone(&before.board, cell, color);
            check_line(&before, &line, Some(&name(cell)), &after);
        }
    }
}

#[test]
fn boardsize_starts_an_empty_board() {
    check_sizes(|size| format!("boardsize {size}"));
}

#[test]
fn boardsize_may_give_the_size_twice() {
    check_sizes(|size| format!("boardsize {size} {size}"));
}

#[test]
fn a_size_that_is_zero_or_no_number_is_refused() {
    for size in ["0", "0 0", "big", "big big", "5 big", "big 5", "-1"] {
        check_refused("X./..", &[&format!("boardsize {size}")]);
    }
}

#[test]
fn clear_board_removes_the_stones_and_keeps_the_size() {
    for rows in OPEN.into_iter().chain(FINISHED) {
        let before = position(rows, Color::Blue);
        let empty = Board::new(before.board.size());
        check_line(&before, "clear_board", Some(""), &empty);
    }
}

#[test]
fn play_puts_a_stone_on_the_board() {
    check_plays(|color| color);
}

#[test]
fn play_is_obeyed_out_of_turn() {
    check_plays(Color::other);
}

#[test]
fn an_illegal_move_is_refused() {
    for cell in ["a1", "b2", "c1", "a3", "there"] {
        check_refused("X./.O", &[&format!("play black {cell}")]);
        check_refused("X./.O", &[&format!("play white {cell}")]);
    }
    check_refused("X./X.", &["play white b1", "play black b1"]);
}

#[test]
fn genmove_plays_the_move_of_the_strategy_and_names_it() {
    check_genmoves(|color| color);
}

#[test]
fn genmove_is_obeyed_out_of_turn() {
    check_genmoves(Color::other);
}

#[test]
fn genmove_names_the_same_cell_that_it_plays() {
    let calls = AtomicUsize::new(0);
    let next_cell = move || all_cells(3)[calls.fetch_add(1, Ordering::Relaxed) % 9];
    let strategy: Strategy = Box::new(move |_| next_cell());
    let mut position = Position::start(3);
    let case = case(&position, "genmove black") + "\nIs the stone on the cell of the answer?";
    check(&case, true, || {
        let answer = obey("genmove black", &mut position, &strategy);
        let played = cells_with(&position.board, Some(Color::Red));
        played.len() == 1 && answer == Ok(name(played[0]))
    });
}

#[test]
fn genmove_resigns_when_the_game_is_over() {
    for rows in FINISHED {
        for (word, _) in COLORS {
            let (before, line) = (position(rows, Color::Blue), format!("genmove {word}"));
            let asked = case(&before, &line) + "\nYour code asked the strategy for a move.";
            let strategy: Strategy = Box::new(move |_| panic!("{asked}"));
            let _ = obey(&line, &mut before.clone(), &strategy);
            check_line(&before, &line, Some("resign"), &before.board);
        }
    }
}

#[test]
fn any_other_line_is_refused() {
    check_refused("X./..", &["dance", "dance black b1", "play green b1"]);
    check_refused("X./..", &["genmove green", "genmove", "boardsize"]);
    check_refused("X./..", &["play black", "play", ""]);
}

#[test]
fn spaces_and_a_line_end_do_not_matter() {
    let before = position("../..", Color::Red);
    for line in ["play b a1\n", "  play   b  a1 ", "play\tb\ta1\r\n"] {
        check_line(&before, line, Some(""), &board_of("X./.."));
    }
}
