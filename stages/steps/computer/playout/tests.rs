mod common;
mod toys;

use common::check;
use my_nimm::player::Player::{One, Two};
use my_nimm::playout::{playout, random_move};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use toys::{Toy, show_toy, toy};

/// A game with this many legal moves.
fn game_with(moves: usize) -> Toy {
    toy(&format!("[{}]", "1 ".repeat(moves)), One)
}

/// What the closure gives, when it is called many times with one generator.
fn repeat<T>(times: usize, seed: u64, mut code: impl FnMut(&mut SmallRng) -> T) -> Vec<T> {
    let mut rng = SmallRng::seed_from_u64(seed);
    (0..times).map(|_| code(&mut rng)).collect()
}

/// By Hoeffding's bound, luck moves a count of 2000 tries by over 140 less than once in 10^8.
fn check_count(case: &str, expected: usize, hit: impl FnMut(&mut SmallRng) -> bool) {
    let case = format!("{case}\nOut of 2000 tries. The count may be off by 140.");
    check(&case, expected, || {
        let yours = repeat(2000, 1, hit).into_iter().filter(|&hit| hit).count();
        let is_near = yours.abs_diff(expected) <= 140;
        if is_near { expected } else { yours }
    });
}

/// Two runs of 64 coin tosses agree by luck less than once in 10^19.
fn check_seeds<T: PartialEq>(name: &str, code: impl Fn(&Toy, &mut SmallRng) -> T) {
    let game = toy("[1 2]", One);
    let run = |seed| repeat(64, seed, |rng| code(&game, rng));
    let case = format!("{}\n{name}(game, rng)", show_toy(&game));
    let same = format!("{case}\nDo two runs from the same seed agree?");
    check(&same, true, || run(1) == run(1));
    let other = format!("{case}\nDo two runs from different seeds agree?");
    check(&other, false, || run(1) == run(2));
}

/// Luck leaves out one of 7 moves in 200 tries less than once in 10^12.
#[test]
fn every_legal_move_can_be_chosen() {
    for moves in [2, 3, 4, 5, 6, 7, 1] {
        let game = game_with(moves);
        let question = "Which moves does random_move give in 200 tries?";
        let case = format!("{}\n{question}", show_toy(&game));
        check(&case, Vec::from_iter(0..moves), || {
            let mut seen = repeat(200, 1, |rng| random_move(&game, rng));
            seen.sort();
            seen.dedup();
            seen
        });
    }
}

#[test]
fn each_move_is_as_likely_as_the_next() {
    for moves in 2..=4 {
        let game = game_with(moves);
        for wanted in 0..moves {
            let question = format!("How often does random_move give move {wanted}?");
            let case = format!("{}\n{question}", show_toy(&game));
            check_count(&case, 2000 / moves, |rng| random_move(&game, rng) == wanted);
        }
    }
}

#[test]
fn the_seed_decides_the_random_moves() {
    check_seeds("random_move", random_move);
}

/// Games in which nobody has a choice, so that only one player can win.
fn check_forced_games(lengths: &[usize]) {
    for &moves in lengths {
        for (mover, winner) in [(One, One), (One, Two), (Two, One), (Two, Two)] {
            let text = format!("{}{winner}{}", "[".repeat(moves), "]".repeat(moves));
            let game = toy(&text, mover);
            let case = format!("{}\nplayout(game, rng)", show_toy(&game));
            let mut rng = SmallRng::seed_from_u64(1);
            check(&case, winner, || playout(&game, &mut rng));
        }
    }
}

#[test]
fn a_finished_game_gives_its_winner() {
    check_forced_games(&[0]);
}

#[test]
fn a_playout_goes_on_to_the_end() {
    check_forced_games(&[1, 2, 3, 4, 5, 16]);
}

#[test]
fn both_players_move_at_random() {
    for (text, wins) in [
        ("[1 2]", 1000),
        ("[[1 2]]", 1000),
        ("[2 2 1 2]", 500),
        ("[1 [1 2]]", 1500),
        ("[[1 2] [2 1]]", 1000),
        ("[[[2 1] 2] 2]", 250),
    ] {
        let game = toy(text, One);
        let question = "How often does Player 1 win a playout?";
        let case = format!("{}\n{question}", show_toy(&game));
        check_count(&case, wins, |rng| playout(&game, rng) == One);
    }
}

#[test]
fn the_seed_decides_the_playouts() {
    check_seeds("playout", playout);
}
