use my_nimm::board::{Board, Color};
use my_nimm::cell::Cell;
use my_nimm::chain::chain;
use my_nimm::picture::picture;
use my_nimm::walk::walk;

fn main() {
    let text = std::env::args().nth(1);
    match read_board(&text.unwrap_or("XOX/OOX/XXO".to_string())) {
        Some(board) => show_chain(&board),
        None => println!("Give a full square board of up to 26 rows, such as XOX/OOX/XXO."),
    }
}

fn show_chain(board: &Board) {
    println!("{}\n", picture(board));
    let (red, blue) = walk(board);
    println!("The walk follows {} borders.", red.len());
    if let Some((color, spots)) = chain(&red, &blue, board.size()) {
        match color {
            Color::Red => print!("Red (X) wins by this chain:"),
            Color::Blue => print!("Blue (O) wins by this chain:"),
        }
        let mut only_chain = Board::new(board.size());
        for (index, spot) in spots.iter().enumerate() {
            if index == 0 || *spot != spots[index - 1] {
                let cell = Cell::new(spot.0 as usize, spot.1 as usize);
                print!(" {cell}");
                only_chain.set(cell, color);
            }
        }
        println!("\n\n{}", picture(&only_chain));
    } else {
        println!("No chain was found, so the code has a mistake.");
    }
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
