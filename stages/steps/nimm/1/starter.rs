// Your own Nimm. `cargo run` plays it, and `nimm watch` checks it each time you save.
//
// Your first task: this plays one move. Make it go on until no stone is left.

mod input;

fn main() {
    let stones = 20;

    println!("There are {stones} stones left");
    let taken = input::read_number("Would you like to remove 1 or 2 stones? ");
    println!("You asked for {taken}"); // Replace this line: take them from the pile.
}
