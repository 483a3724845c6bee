mod boards;
mod common;

use boards::{ANY, all_cells, board_with, crosses, every_board, mixed_board, name, show};
use common::check;
use my_nimm::board::{Board, Color};
use my_nimm::cell::Cell;
use my_nimm::position::{Illegal, Position};

const COLORS: [Color; 2] = [Color::Red, Color::Blue];

/// Positions with either colour to move: those that have a winner, or those that have none.
fn positions(are_over: bool) -> Vec<Position> {
    let small = (1..=2).flat_map(|size| every_board(size, ANY));
    let larger = (0..8).map(|seed| mixed_board(3 + seed as usize / 4, ANY, seed));
    let is_over = |board: &Board| COLORS.iter().any(|&color| crosses(board, color));
    let mut positions = Vec::new();
    for board in small.chain(larger) {
        for turn in COLORS.into_iter().filter(|_| is_over(&board) == are_over) {
            let board = board.clone();
            positions.push(Position { board, turn });
        }
    }
    // A position that a real game could have makes a clearer report, so those come first.
    positions.sort_by_cached_key(|Position { board, turn }| {
        let count = |color: &str| stones(board).matches(color).count();
        count("Red") != count("Blue") + usize::from(*turn == Color::Blue)
    });
    positions
}

/// Where the stones of a board are, in one line.
fn stones(board: &Board) -> String {
    let stone = |cell| Some(format!("{}={:?}", name(cell), board.get(cell)?));
    Vec::from_iter(all_cells(board.size()).into_iter().filter_map(stone)).join(" ")
}

fn case(position: &Position, cell: Cell) -> String {
    let (board, turn) = (show(&position.board), position.turn);
    format!("{board}\nturn: {turn:?}\nposition.after({})", name(cell))
}

/// The cells that have a stone, or those that have none.
fn cells(position: &Position, are_taken: bool) -> Vec<Cell> {
    let mut cells = all_cells(position.board.size());
    cells.retain(|&cell| position.board.get(cell).is_some() == are_taken);
    cells
}

fn outside(position: &Position) -> [Cell; 4] {
    let size = position.board.size();
    [(size, 0), (0, size), (size, size), (25, 98)].map(|(column, row)| Cell::new(column, row))
}

/// Where two reasons apply, either of them is right.
fn check_refusal(position: &Position, cell: Cell, reason: fn(Cell) -> Illegal, is_over: bool) {
    check(
        &case(position, cell),
        Err(reason(cell)),
        || match position.after(cell) {
            Err(Illegal::GameOver) if is_over => Err(reason(cell)),
            yours => yours.map(|next| stones(&next.board)),
        },
    );
}

#[test]
fn a_move_adds_a_stone_of_the_movers_colour() {
    for position in positions(false) {
        for cell in cells(&position, false) {
            let right = board_with(position.board.size(), |other| match other == cell {
                true => Some(position.turn),
                false => position.board.get(other),
            });
            check(&case(&position, cell), Ok(stones(&right)), || {
                position.after(cell).map(|next| stones(&next.board))
            });
        }
    }
}

#[test]
fn every_move_passes_the_turn_to_the_other_colour() {
    for position in positions(false) {
        for cell in cells(&position, false) {
            let case = case(&position, cell) + "?.turn";
            check(&case, Ok(position.turn.other()), || {
                position.after(cell).map(|next| next.turn)
            });
        }
    }
}

#[test]
fn a_cell_outside_the_board_is_refused() {
    for position in positions(false) {
        for cell in outside(&position) {
            check_refusal(&position, cell, Illegal::OffBoard, false);
        }
    }
}

#[test]
fn a_cell_with_a_stone_is_refused() {
    for position in positions(false) {
        for cell in cells(&position, true) {
            check_refusal(&position, cell, Illegal::Taken, false);
        }
    }
}

#[test]
fn no_move_is_made_after_a_win() {
    for position in positions(true) {
        for cell in cells(&position, false) {
            check_refusal(&position, cell, |_| Illegal::GameOver, true);
        }
        for cell in cells(&position, true) {
            check_refusal(&position, cell, Illegal::Taken, true);
        }
        for cell in outside(&position) {
            check_refusal(&position, cell, Illegal::OffBoard, true);
        }
    }
}

#[test]
fn each_reason_has_a_sentence_of_its_own() {
    let b3 = Cell::new(1, 2);
    let reasons = [Illegal::GameOver, Illegal::OffBoard(b3), Illegal::Taken(b3)];
    let [over, off, taken] = reasons.map(|reason| reason.to_string().trim().to_string());
    let list = format!("GameOver: {over:?}\nOffBoard(b3): {off:?}\nTaken(b3): {taken:?}");
    let are_written = !over.is_empty() && !off.is_empty() && !taken.is_empty();
    let differ = over != off && over != taken && off != taken;
    let case = format!("{list}\nAre these three different sentences?");
    check(&case, true, || are_written && differ);
}

#[test]
fn a_sentence_names_the_cell_that_its_reason_carries() {
    for cell in all_cells(11) {
        for reason in [Illegal::OffBoard(cell), Illegal::Taken(cell)] {
            let (sentence, name) = (reason.to_string(), name(cell));
            let case = format!("{reason:?}\n{sentence:?}.contains({name:?})");
            check(&case, true, || sentence.to_lowercase().contains(&name));
        }
    }
}
