mod boards;
mod common;

use boards::{ANY, all_cells, board_of, crosses, every_board, name, show};
use common::check;
use my_nimm::board::Color;
use my_nimm::cell::Cell;
use my_nimm::determinacy::who_wins;
use my_nimm::game::Game;
use my_nimm::position::Position;
use my_nimm::strategies::{Strategy, perfect, preferring};

/// Every unfinished 2×2 position, and a few larger ones.
fn positions() -> Vec<Position> {
    let larger = ["XO./OX./X..", ".O./X.O/X.O", "X.O/.O./X.X"].map(board_of);
    let mut positions = Vec::new();
    for board in every_board(2, ANY).chain(larger) {
        if !crosses(&board, Color::Red) && !crosses(&board, Color::Blue) {
            for turn in [Color::Red, Color::Blue] {
                let board = board.clone();
                positions.push(Position { board, turn });
            }
        }
    }
    positions
}

fn empty_cells(position: &Position) -> Vec<Cell> {
    let mut cells = all_cells(position.board.size());
    cells.retain(|&cell| position.board.get(cell).is_none());
    cells
}

/// Asks the strategy twice. Each of the cells in `right` is a right answer.
fn check_move(position: &Position, code: &str, right: &[Cell], make: impl Fn() -> Strategy) {
    let (board, turn) = (show(&position.board), position.turn);
    let case = format!("{board}\nturn: {turn:?}\n{code}");
    check(&case, name(right[0]), || {
        let strategy = make();
        let answers = [strategy(position), strategy(position)];
        let wrong = answers.into_iter().find(|cell| !right.contains(cell));
        name(wrong.unwrap_or(right[0]))
    });
}

fn check_wishes(position: &Position, wishes: &[Cell], right: &[Cell]) {
    let names: Vec<String> = wishes.iter().map(|&cell| name(cell)).collect();
    let code = format!("preferring([{}])", names.join(", "));
    check_move(position, &code, right, || preferring(wishes.to_vec()));
}

/// The moves after which the mover still wins.
fn winning_cells(position: &Position) -> Vec<Cell> {
    let mut cells = empty_cells(position);
    cells.retain(|&cell| who_wins(&position.child(cell)) == position.mover());
    cells
}

#[test]
fn a_legal_wish_is_played() {
    for position in positions() {
        for wish in empty_cells(&position) {
            check_wishes(&position, &[wish], &[wish]);
        }
    }
}

#[test]
fn an_earlier_wish_comes_before_a_later_one() {
    for position in positions() {
        let mut wishes = empty_cells(&position);
        for _ in 0..wishes.len() {
            wishes.rotate_left(1);
            check_wishes(&position, &wishes, &wishes[..1]);
        }
    }
}

#[test]
fn a_wish_that_is_taken_is_skipped() {
    for position in positions() {
        let empty = empty_cells(&position);
        let mut taken = all_cells(position.board.size());
        taken.retain(|cell| !empty.contains(cell));
        for &wish in &empty {
            check_wishes(&position, &[&taken[..], &[wish]].concat(), &[wish]);
        }
    }
}

#[test]
fn a_wish_that_is_off_the_board_is_skipped() {
    for position in positions() {
        let size = position.board.size();
        for wish in empty_cells(&position) {
            let wishes = [Cell::new(size, 0), Cell::new(0, size), wish];
            check_wishes(&position, &wishes, &[wish]);
        }
    }
}

#[test]
fn with_no_legal_wish_the_move_is_still_legal() {
    for position in positions() {
        let empty = empty_cells(&position);
        let mut taken = all_cells(position.board.size());
        taken.retain(|cell| !empty.contains(cell));
        check_wishes(&position, &[], &empty);
        check_wishes(&position, &taken, &empty);
    }
}

#[test]
fn the_perfect_strategy_plays_a_winning_move() {
    for position in positions() {
        let right = winning_cells(&position);
        if !right.is_empty() {
            check_move(&position, "perfect()", &right, perfect);
        }
    }
}

#[test]
fn in_a_lost_position_the_perfect_strategy_still_moves() {
    for position in positions() {
        if winning_cells(&position).is_empty() {
            check_move(&position, "perfect()", &empty_cells(&position), perfect);
        }
    }
}
