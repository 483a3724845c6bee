mod boards;
mod common;

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use boards::{all_cells, board_of, crosses, name, show};
use common::check;
use my_nimm::board::{Board, Color};
use my_nimm::cell::Cell;
use my_nimm::hex_game::{play, typed_move};
use my_nimm::position::Position;

/// A position in one line: its stones, and whose turn it is.
fn describe(Position { board, turn }: &Position) -> String {
    let stone = |cell| Some(format!("{}={:?}", name(cell), board.get(cell)?));
    let stones = Vec::from_iter(all_cells(board.size()).into_iter().filter_map(stone));
    format!("[{}], turn: {turn:?}", stones.join(" "))
}

/// The position after these moves, from the empty board.
fn position_of(size: usize, moves: &[Cell]) -> Position {
    let (mut board, mut turn) = (Board::new(size), Color::Red);
    for &cell in moves {
        board.set(cell, turn);
        turn = turn.other();
    }
    Position { board, turn }
}

/// Any words are right for a refusal, as long as there are some.
fn check_line(position: &Position, line: &str, right: Option<Position>) {
    let (board, turn) = (show(&position.board), position.turn);
    let case = format!("{board}\nturn: {turn:?}\ntyped_move(&position, {line:?})");
    let right = right.as_ref().map(describe).ok_or(String::from("…"));
    check(&case, right.clone(), || match typed_move(position, line) {
        Err(words) if right.is_err() && !words.trim().is_empty() => right.clone(),
        yours => yours.map(|next| describe(&next)),
    });
}

/// By the rules: what `play` does at first, and what it does after each of these lines.
fn right_events(size: usize, lines: &[String]) -> Vec<String> {
    let mut events = vec![format!("ask({})", describe(&position_of(size, &[])))];
    let mut moves = Vec::new();
    for line in lines {
        let is_named = |cell: &Cell| name(*cell) == line.trim() && !moves.contains(cell);
        moves.extend(all_cells(size).into_iter().find(is_named));
        if line.trim() == "undo" {
            moves.pop();
        }
        let position = position_of(size, &moves);
        if crosses(&position.board, position.turn.other()) {
            events.push(format!("return {:?}", position.turn.other()));
            break;
        }
        events.push(format!("ask({})", describe(&position)));
    }
    events
}

/// Types the lines into your game. If it asks for one more, the game is stopped.
fn check_game(size: usize, lines: &[String]) {
    let events = RefCell::new(Vec::new());
    let ask = |position: &Position| {
        let mut events = events.borrow_mut();
        events.push(format!("ask({})", describe(position)));
        let line = lines.get(events.len() - 1).cloned();
        line.unwrap_or_else(|| resume_unwind(Box::new(())))
    };
    if let Ok(color) = catch_unwind(AssertUnwindSafe(|| play(size, ask))) {
        events.borrow_mut().push(format!("return {color:?}"));
    }
    for (count, right) in right_events(size, lines).into_iter().enumerate() {
        let typed = &lines[..count];
        let case = format!("What does play({size}, ask) do after these lines?\n{typed:?}");
        // An event is missing only if your game has panicked.
        let yours = events.borrow().get(count).cloned();
        check(&case, right, || {
            yours.unwrap_or_else(|| resume_unwind(Box::new(())))
        });
    }
}

/// The names of all the cells, in an order that depends on the number.
fn script(size: usize, number: usize) -> Vec<String> {
    let mut lines = Vec::from_iter(all_cells(size).into_iter().map(name));
    for index in 0..lines.len() {
        let other = index + (number * (index + 7)) % (lines.len() - index);
        lines.swap(index, other);
    }
    lines
}

/// Games in which these lines are typed after so many moves.
fn check_games_with(extra: &[&str], after_moves: &[usize]) {
    for (size, number) in [(2, 0), (3, 0), (3, 1), (4, 2)] {
        for &count in after_moves {
            let mut lines = script(size, number);
            lines.splice(count..count, extra.iter().map(|line| line.to_string()));
            check_game(size, &lines);
        }
    }
}

#[test]
fn a_typed_cell_is_played() {
    for size in [1, 2, 3, 5] {
        for cell in all_cells(size) {
            for line in [name(cell), format!(" {}\r\n", name(cell))] {
                let right = position_of(size, &[cell]);
                check_line(&position_of(size, &[]), &line, Some(right));
            }
        }
    }
    let moves = [Cell::new(1, 0), Cell::new(0, 1)];
    let (before, after) = (position_of(2, &moves[..1]), position_of(2, &moves));
    check_line(&before, "a2", Some(after));
}

#[test]
fn a_line_that_names_no_cell_is_refused() {
    for line in ["x", "", "\n", "11", "a0", "a1 b1"] {
        check_line(&position_of(2, &[]), line, None);
    }
}

#[test]
fn an_illegal_move_is_refused() {
    for (rows, line) in [("X./..", "a1"), ("X./..", "c1"), ("XO/X.", "b2")] {
        let (board, turn) = (board_of(rows), Color::Blue);
        check_line(&Position { board, turn }, line, None);
    }
}

#[test]
fn ask_is_shown_the_position_after_each_move() {
    for size in 2..=5 {
        // So few moves cannot make a chain.
        check_game(size, &script(size, size - 2)[..2 * size - 2]);
    }
}

#[test]
fn the_game_ends_with_the_colour_that_makes_a_chain() {
    for size in 1..=4 {
        for number in 0..size * 2 - 1 {
            check_game(size, &script(size, number));
        }
    }
}

#[test]
fn after_a_refused_line_the_same_player_is_asked_again() {
    check_games_with(&["x"], &[0, 1]);
    check_games_with(&["a1", "a1", "z9", ""], &[0, 2]);
}

#[test]
fn undo_takes_back_one_move() {
    check_games_with(&["undo"], &[1, 2]);
}

#[test]
fn undo_can_take_back_one_move_after_another() {
    check_games_with(&["undo", "undo"], &[2]);
    check_games_with(&["undo", "b2", "undo", "undo"], &[2]);
    let mut lines = script(5, 3)[..8].to_vec();
    lines.resize(16, String::from("undo"));
    check_game(5, &lines);
}

#[test]
fn undo_on_the_empty_board_changes_nothing() {
    check_games_with(&["undo"], &[0]);
    check_games_with(&["undo", "undo", "undo"], &[1]);
}

#[test]
fn undo_does_not_count_a_refused_line_as_a_move() {
    check_games_with(&["a1", "undo"], &[1]);
    check_games_with(&["x", "z9", "undo", "undo"], &[2]);
}

#[test]
fn spaces_and_a_line_end_around_undo_do_not_matter() {
    for line in ["undo\n", " undo \r\n"] {
        check_games_with(&[line], &[1]);
    }
}
