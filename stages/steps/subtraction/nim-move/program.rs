use my_nimm::nim_move::winning_moves;
use my_nimm::nim_sum::nim_sum;

fn main() {
    let mut sizes = Vec::new();
    for word in std::env::args().skip(1) {
        if let Ok(size) = word.trim().parse() {
            sizes.push(size);
        } else {
            println!("`{word}` is not the size of a heap. Give whole numbers from 0 up.");
            return;
        }
    }
    if sizes.is_empty() {
        println!("Name the heaps, as in: cargo run --bin nim-move -- 3 4 5");
        return;
    }

    let sum = nim_sum(&sizes);
    println!("The heaps {sizes:?} have the nim-sum {sum}.");
    let moves = winning_moves(&sizes);
    if moves.is_empty() {
        println!("No move wins from these heaps.");
    }
    for (heap, taken) in moves {
        let (number, left) = (heap + 1, sizes[heap] - taken);
        println!("To win, take {taken} from heap {number}, and leave {left} in it.");
    }
}
