use my_nimm::board::{Board, Color};
use my_nimm::picture::picture;
use my_nimm::stones::cells;
use my_nimm::winner::winner;

// Write your test here.

/// The full 4×4 board in which each 1 of the number is a blue stone.
fn full_board(mut number: usize) -> Board {
    let mut board = Board::new(4);
    for cell in cells(4) {
        board.set(
            cell,
            if number % 2 == 1 {
                Color::Blue
            } else {
                Color::Red
            },
        );
        number = number / 2;
    }
    board
}

#[test]
fn no_full_board_is_a_draw() {
    for number in 0..=65_535 {
        let board = full_board(number);
        assert!(winner(&board) != None, "A draw:\n{}", picture(&board));
    }
}
