use std::collections::HashMap;

use my_nimm::board::{Board, Color};
use my_nimm::cell::Cell;
use my_nimm::majority::{last_stone, shrink, y_board};
use my_nimm::picture::picture;

fn main() {
    let text = std::env::args().nth(1);
    match read_board(&text.unwrap_or("XOX/OOX/XXO".to_string())) {
        Some(board) => show_shrinking(&board),
        None => println!("Give a full square board of up to 26 rows, such as XOX/OOX/XXO."),
    }
}

fn show_shrinking(board: &Board) {
    println!("{}\n", picture(board));
    let mut stones = y_board(board);
    let mut side = 2 * board.size();
    show_triangle(&stones, side);
    while side > 1 {
        stones = shrink(&stones);
        side -= 1;
        show_triangle(&stones, side);
    }
    match last_stone(board) {
        Color::Red => println!("The last stone is red (X), so Red wins."),
        Color::Blue => println!("The last stone is blue (O), so Blue wins."),
    }
}

fn show_triangle(stones: &HashMap<Cell, Color>, side: usize) {
    for row in 0..side {
        print!("{}", " ".repeat(row + 1));
        for column in 0..side - row {
            match stones.get(&Cell::new(column, row)) {
                Some(Color::Red) => print!(" X"),
                Some(Color::Blue) => print!(" O"),
                None => print!(" ."),
            }
        }
        println!();
    }
    println!();
}

/// The full board whose rows stand in this text, with `/` between them.
fn read_board(text: &str) -> Option<Board> {
    let rows: Vec<&str> = text.trim().split('/').collect();
    if rows.len() > 26 || rows.iter().any(|row| row.len() != rows.len()) {
        return None;
    }
    let mut board = Board::new(rows.len());
    for (row, letters) in rows.iter().enumerate() {
        for (column, letter) in letters.chars().enumerate() {
            match letter {
                'X' | 'x' => board.set(Cell::new(column, row), Color::Red),
                'O' | 'o' => board.set(Cell::new(column, row), Color::Blue),
                _ => return None,
            }
        }
    }
    Some(board)
}
