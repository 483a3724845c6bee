use my_nimm::board::{Board, Color};
use my_nimm::picture::picture;
use my_nimm::stones::cells;
use my_nimm::winner::winner;

// BEGIN SOLUTION: Write your test here.
/// The full 4×4 board that a number stands for. Each of its 16 bits colours one cell.
fn full_board(number: u32) -> Board {
    let mut board = Board::new(4);
    for (index, cell) in cells(4).enumerate() {
        if (number >> index) & 1 == 1 {
            board.set(cell, Color::Red);
        } else {
            board.set(cell, Color::Blue);
        }
    }
    board
}

#[test]
fn every_full_board_has_a_winner() {
    for number in 0..65_536 {
        let board = full_board(number);
        assert!(winner(&board).is_some(), "A draw:\n{}", picture(&board));
    }
}
// END SOLUTION
