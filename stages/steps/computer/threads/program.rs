use std::time::Instant;

use my_nimm::position::Position;
use my_nimm::threads::count_on_threads;
use my_nimm::tree::count_visits;
use rand::SeedableRng;
use rand::rngs::StdRng;

const VISITS: u32 = 10_000;

fn main() {
    let game = Position::start(5);
    let seeds = [1, 2, 3, 4];
    println!("Four trees, with {VISITS} visits each.");

    let start = Instant::now();
    for seed in seeds {
        count_visits(&game, VISITS, &mut StdRng::seed_from_u64(seed));
    }
    let alone = start.elapsed().as_secs_f64();
    println!("One after another: {alone:.2} seconds");

    let start = Instant::now();
    count_on_threads(&game, VISITS, &seeds);
    let together = start.elapsed().as_secs_f64();
    println!("On four threads: {together:.2} seconds");

    println!("The threads were {:.1} times as fast.", alone / together);
}
