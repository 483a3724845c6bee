mod boards;
mod common;

use boards::{ANY, all_cells, crosses, every_board, mixed_board, name, show};
use common::check;
use my_nimm::bit_hex::BitHex;
use my_nimm::board::{Board, Color};
use my_nimm::cell::Cell;
use my_nimm::game::Game;
use my_nimm::player::Player;
use my_nimm::position::Position;

/// Every position up to 2×2 and some up to 8×8, with each colour to move.
fn positions() -> Vec<Position> {
    let mut boards = Vec::from_iter((1..=2).flat_map(|size| every_board(size, ANY)));
    for size in 3..=8 {
        boards.push(Board::new(size));
        for color in [Color::Red, Color::Blue] {
            let mostly = [None, Some(color), Some(color), Some(color)];
            boards.push(mixed_board(size, &mostly, 1));
        }
        boards.extend((0..4).map(|seed| mixed_board(size, ANY, seed)));
    }
    let mut positions = Vec::new();
    for board in boards {
        for turn in [Color::Red, Color::Blue] {
            let board = board.clone();
            positions.push(Position { board, turn });
        }
    }
    positions
}

fn winner(position: &Position) -> Option<Player> {
    let red = crosses(&position.board, Color::Red).then_some(Player::One);
    red.or(crosses(&position.board, Color::Blue).then_some(Player::Two))
}

fn empty_cells(position: &Position) -> Vec<Cell> {
    let mut cells = all_cells(position.board.size());
    cells.retain(|&cell| position.board.get(cell).is_none());
    cells
}

/// The names of these moves in reading order, because your order may be any.
fn names(mut moves: Vec<Cell>) -> String {
    moves.sort_by_key(|cell| (cell.row, cell.column));
    Vec::from_iter(moves.into_iter().map(name)).join(" ")
}

fn names_in(set: u64) -> String {
    let cells = all_cells(8).into_iter().zip(0..);
    let inside = cells.filter(|(_, index)| (set >> index) & 1 == 1);
    names(inside.map(|(cell, _)| cell).collect())
}

fn case(position: &Position, code: &str) -> String {
    let (board, turn) = (show(&position.board), position.turn);
    format!("{board}\nturn: {turn:?}\n{code}")
}

/// Makes the first and the last move of each open position, and looks at a part of the child.
fn check_children(part: &str, read: impl Fn(BitHex) -> String) {
    for position in positions().iter().filter(|it| winner(it).is_none()) {
        let cells = empty_cells(position);
        for cell in [cells[0], cells[cells.len() - 1]] {
            let mut next = position.clone();
            next.board.set(cell, position.turn);
            next.turn = position.turn.other();
            let case = case(position, &format!("child({}).{part}", name(cell)));
            let yours = || read(BitHex::new(position).child(cell));
            check(&case, read(BitHex::new(&next)), yours);
        }
    }
}

fn check_moves(is_over: bool) {
    for position in positions() {
        if winner(&position).is_some() == is_over {
            let mut moves = empty_cells(&position);
            moves.retain(|_| !is_over);
            let yours = || names(BitHex::new(&position).legal_moves());
            check(&case(&position, "legal_moves()"), names(moves), yours);
        }
    }
}

#[test]
fn the_winner_is_the_player_with_a_chain() {
    for position in positions() {
        let yours = || BitHex::new(&position).outcome();
        check(&case(&position, "outcome()"), winner(&position), yours);
    }
}

#[test]
fn a_move_adds_a_stone_of_the_colour_to_move() {
    check_children("red", |child| names_in(child.red));
    check_children("blue", |child| names_in(child.blue));
}

#[test]
fn the_cell_of_a_move_is_no_longer_empty() {
    check_children("empty", |child| names_in(child.empty));
}

#[test]
fn a_move_passes_the_turn() {
    check_children("turn", |child| format!("{:?}", child.turn));
}

#[test]
fn the_legal_moves_are_the_empty_cells() {
    check_moves(false);
}

#[test]
fn a_finished_game_has_no_legal_move() {
    check_moves(true);
}

#[test]
fn a_whole_game_goes_as_it_does_on_a_position() {
    for size in 1..=8 {
        let mut position = Position::start(size);
        let mut game = BitHex::new(&position);
        for number in 0..size * size {
            let cells = empty_cells(&position);
            let cell = cells[number * 37 % cells.len()];
            let case = case(&position, &format!("child({})", name(cell)));
            position = position.child(cell);
            check(&case, BitHex::new(&position), || game.child(cell));
            game = game.child(cell);
            let (case, outcome) = (case + ".outcome()", position.outcome());
            check(&case, outcome, || game.outcome());
            if outcome.is_some() {
                break;
            }
        }
    }
}
