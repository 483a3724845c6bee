use my_nimm::grundy::values;
use my_nimm::period::{find_period, value_of};

const LARGEST: usize = 500;

fn main() {
    let mut takes = Vec::new();
    let mut width = 0;
    for word in std::env::args().skip(1) {
        let taken = word.trim().parse().unwrap_or(0);
        if taken == 0 {
            println!("`{word}` is not a take. Give whole numbers from 1 up.");
            return;
        }
        takes.push(taken);
        if taken > width {
            width = taken;
        }
    }
    if takes.is_empty() {
        println!("Name the takes, as in: cargo run --bin period -- 2 4 7");
        return;
    }

    let mut seen = Vec::new();
    for value in values(&takes, LARGEST) {
        seen.push(value);
        if let Some((start, period)) = find_period(&seen, width) {
            let later = start + period;
            let far = value_of(1_000_000_000, &seen, start, period);
            println!("The first values: {seen:?}");
            println!("The window of {width} at size {start} comes again at size {later}.");
            println!("So from size {start} on, the values have the period {period}.");
            println!("A heap of a billion has the value {far}.");
            return;
        }
    }
    println!("No window comes twice in the heaps up to {LARGEST}.");
}
