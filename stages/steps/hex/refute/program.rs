use my_nimm::board::Board;
use my_nimm::cell::Cell;
use my_nimm::picture::picture;
use my_nimm::refute::refute;
use my_nimm::strategies::preferring;

const SIZE: usize = 4;

fn main() {
    let words: Vec<String> = std::env::args().collect();
    let mut wishes = Vec::new();
    for word in &words[1..] {
        match word.trim().parse::<Cell>() {
            Ok(cell) => wishes.push(cell),
            Err(_) => {
                println!("Each of Blue's wishes must be a cell, such as b2.");
                return;
            }
        }
    }
    for &wish in &wishes {
        if !Board::new(SIZE).contains(wish) {
            println!("The wish {wish} is not on the {SIZE}×{SIZE} board.");
            return;
        }
    }
    let end = refute(SIZE, &preferring(wishes));
    println!("Blue (O) follows your wishes, and loses this game:");
    println!("{}", picture(&end.board));
}
