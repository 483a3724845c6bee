mod common;
mod toys;

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;

use common::check;
use my_nimm::game::Game;
use my_nimm::player::Player;
use my_nimm::threads::count_on_threads;
use my_nimm::tree::count_visits;
use rand::SeedableRng;
use rand::rngs::StdRng;
use toys::{Toy, show_toy, toy};

/// Games in which luck decides the first playouts, so that the seed matters.
const GAMES: [&str; 3] = [
    "[[1 2] [1 2]]",
    "[[1 2] [2 1] [1 2 1]]",
    "[[[1 2] [2 1]] [[2 1] 1] [1 [1 2]] [[1 2 2] [2 1]]]",
];

fn case(game: &Toy, visits: u32, seeds: &[u64]) -> String {
    let code = format!("count_on_threads(&game, {visits}, &{seeds:?})");
    format!("{}\n{code}", show_toy(game))
}

/// The expected totals come from your own `count_visits`, so luck cannot fail a right answer.
fn check_totals(lists: &[&[u64]]) {
    for game in GAMES.map(|text| toy(text, Player::One)) {
        for visits in [6, 11, 30] {
            for seeds in lists {
                let mut case = case(&game, visits, seeds);
                let mut totals = vec![0; game.legal_moves().len()];
                for &seed in *seeds {
                    let counts = count_visits(&game, visits, &mut StdRng::seed_from_u64(seed));
                    case += &format!("\nThe tree of seed {seed} gives {counts:?}");
                    totals = totals.iter().zip(counts).map(|(a, b)| a + b).collect();
                }
                check(&case, totals, || count_on_threads(&game, visits, seeds));
            }
        }
    }
}

/// A game that calls a function before each move, on the thread that makes the move.
#[derive(Clone)]
struct Watched<'a> {
    game: Toy,
    watcher: &'a (dyn Fn() + Sync),
}

impl Game for Watched<'_> {
    type Move = usize;

    fn mover(&self) -> Player {
        self.game.mover()
    }

    fn legal_moves(&self) -> Vec<usize> {
        self.game.legal_moves()
    }

    fn child(&self, chosen: usize) -> Self {
        (self.watcher)();
        Watched {
            game: self.game.child(chosen),
            watcher: self.watcher,
        }
    }

    fn outcome(&self) -> Option<Player> {
        self.game.outcome()
    }
}

#[test]
fn one_seed_gives_the_counts_of_its_tree() {
    check_totals(&[&[1], &[2], &[3], &[40], &[500]]);
}

#[test]
fn the_counts_of_all_trees_are_added_up() {
    check_totals(&[&[1, 1], &[7, 7, 7]]);
}

#[test]
fn each_tree_grows_from_its_own_seed() {
    check_totals(&[&[1, 2], &[9, 4], &[30, 10, 20], &[8, 6, 70, 5]]);
}

#[test]
fn with_no_seed_every_total_is_zero() {
    check_totals(&[&[]]);
}

#[test]
fn each_seed_gets_a_thread_of_its_own() {
    for number in [2, 3, 4, 9] {
        let (game, seeds) = (toy(GAMES[0], Player::One), Vec::from_iter(1..=number));
        let case = case(&game, 6, &seeds) + "\nHow many threads grow a tree?";
        let threads = Mutex::new(HashSet::new());
        let watcher = &|| _ = threads.lock().unwrap().insert(thread::current().id());
        check(&case, seeds.len(), || {
            count_on_threads(&Watched { game, watcher }, 6, &seeds);
            threads.lock().unwrap().len().min(seeds.len())
        });
    }
}

#[test]
fn the_threads_run_at_the_same_time() {
    const PATIENCE: u32 = 2_000_000;
    let (game, caller) = (toy(GAMES[0], Player::One), thread::current().id());
    let case = case(&game, 6, &[1, 2]) + "\nDoes the second thread start before the first ends?";
    let (threads, waited) = (Mutex::new(HashSet::new()), AtomicU32::new(0));
    // The first new thread lets other threads run, again and again, until a second one comes.
    let watcher = &|| {
        let id = thread::current().id();
        threads.lock().unwrap().insert(id);
        let is_alone = || id != caller && threads.lock().unwrap().len() == 1;
        while is_alone() && waited.fetch_add(1, Relaxed) < PATIENCE {
            thread::yield_now();
        }
    };
    check(&case, true, || {
        count_on_threads(&Watched { game, watcher }, 6, &[1, 2]);
        waited.load(Relaxed) < PATIENCE
    });
}
