use std::thread;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::game::Game;
use crate::tree::count_visits;

/// Grows one tree for each seed, each on a thread of its own, and adds up their counts.
pub fn count_on_threads<G: Game + Clone + Sync>(game: &G, visits: u32, seeds: &[u64]) -> Vec<u32> {
    let mut totals = vec![0; game.legal_moves().len()];
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for &seed in seeds {
            let mut rng = StdRng::seed_from_u64(seed);
            workers.push(scope.spawn(move || count_visits(game, visits, &mut rng)));
        }
        while let Some(worker) = workers.pop() {
            let counts = worker.join().expect("A worker has panicked");
            for (index, total) in totals.iter_mut().enumerate() {
                *total += counts[index];
            }
        }
    });
    totals
}
