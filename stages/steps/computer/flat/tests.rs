mod common;
mod toys;

use common::check;
use my_nimm::cell::Cell;
use my_nimm::flat::{flat_move, wins_after};
use my_nimm::player::Player::{One, Two};
use my_nimm::position::Position;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use toys::{Toy, show_toy, toy};

fn rng(seed: u64) -> SmallRng {
    SmallRng::seed_from_u64(seed)
}

/// The game for each mover in turn. `W` is a win for that mover, and `L` is a loss.
fn for_both(text: &str) -> [Toy; 2] {
    [One, Two].map(|mover| {
        let text = text.replace('W', &mover.to_string());
        toy(&text.replace('L', &mover.other().to_string()), mover)
    })
}

/// A count from `least` to `most` is taken as right.
fn check_wins(text: &str, chosen: usize, playouts: u32, expected: u32, [least, most]: [u32; 2]) {
    for game in for_both(text) {
        let code = format!("wins_after(game, {chosen}, {playouts}, rng)");
        check(&format!("{}\n{code}", show_toy(&game)), expected, || {
            let yours = wins_after(&game, chosen, playouts, &mut rng(1));
            let is_right = (least..=most).contains(&yours);
            if is_right { expected } else { yours }
        });
    }
}

fn check_move(text: &str, playouts: u32, expected: Option<usize>) {
    for game in for_both(text) {
        let case = format!("{}\nflat_move(game, {playouts}, rng)", show_toy(&game));
        for seed in 0..10 {
            let mut rng = rng(seed);
            check(&case, expected, || flat_move(&game, playouts, &mut rng));
        }
    }
}

#[test]
fn the_wins_are_those_of_the_player_who_makes_the_move() {
    for (won, lost) in [("[W]", "[L]"), ("[[W]]", "[[L]]")] {
        check_wins(won, 0, 10, 10, [1, u32::MAX]);
        check_wins(lost, 0, 10, 0, [0, 0]);
    }
}

#[test]
fn every_playout_is_counted_once() {
    for playouts in [1, 2, 3, 0, 300] {
        check_wins("[W]", 0, playouts, playouts, [playouts, playouts]);
    }
}

#[test]
fn the_playouts_begin_after_the_chosen_move() {
    for (text, winning) in [("[W L]", 0), ("[L W]", 1)] {
        check_wins(text, winning, 30, 30, [30, 30]);
        check_wins(text, 1 - winning, 30, 0, [0, 0]);
    }
}

/// By Hoeffding's bound, luck moves a count of 300 playouts by over 48 less than once in 10^6.
/// A count of 1000 moves by over 100 less than once in 10^8.
#[test]
fn each_playout_is_a_new_random_game() {
    check_wins("[[W L]]", 0, 1000, 500, [400, 600]);
    check_wins("[[W L L L]]", 0, 1000, 250, [150, 350]);
    let case = "  a b\n 1 . .\n  2 . .\nwins_after(game, b1, 300, rng)";
    check(case, 200, || {
        let yours = wins_after(&Position::start(2), Cell::new(1, 0), 300, &mut rng(1));
        let is_near = yours.abs_diff(200) <= 48;
        if is_near { 200 } else { yours }
    });
}

#[test]
fn a_finished_game_has_no_flat_move() {
    check_move("W", 10, None);
    check_move("L", 10, None);
}

#[test]
fn a_sure_win_is_found_wherever_it_stands() {
    for playouts in [10, 1] {
        for moves in 1..=5 {
            for winning in 0..moves {
                let [before, after] = [winning, moves - winning - 1].map(|n| "L".repeat(n));
                check_move(&format!("[{before}W{after}]"), playouts, Some(winning));
            }
        }
    }
}

#[test]
fn a_lost_game_still_gets_a_move() {
    check_move("[L]", 10, Some(0));
    for game in for_both("[L L]") {
        let code = "flat_move(game, 10, rng).is_some()";
        check(&format!("{}\n{code}", show_toy(&game)), true, || {
            flat_move(&game, 10, &mut rng(1)).is_some()
        });
    }
}

/// The best share of wins leads by a half.
/// By Hoeffding's bound, 100 playouts hide that lead less than once in 10^10.
#[test]
fn the_move_with_the_most_wins_is_chosen() {
    check_move("[[W W W L] [W L L L]]", 100, Some(0));
    check_move("[[W L L L] [W W W L]]", 100, Some(1));
    check_move("[L [L W W W] [[L L W L]]]", 100, Some(1));
}

/// In each try, no answer has a chance above 3/4. So 64 tries agree by luck less than once in 10^7.
fn check_seeds<T: PartialEq>(call: &str, code: impl Fn(&Toy, &mut SmallRng) -> T) {
    let game = toy("[[1 2] [1 2]]", One);
    let run = |seed| {
        let mut rng = rng(seed);
        Vec::from_iter((0..64).map(|_| code(&game, &mut rng)))
    };
    let case = format!("{}\n{call}", show_toy(&game));
    let same = format!("{case}\nDo two runs from the same seed agree?");
    check(&same, true, || run(1) == run(1));
    let other = format!("{case}\nDo two runs from different seeds agree?");
    check(&other, false, || run(1) == run(2));
}

#[test]
fn the_seed_decides_the_counts_and_the_move() {
    check_seeds("wins_after(game, 0, 1, rng)", |game, rng| {
        wins_after(game, 0, 1, rng)
    });
    check_seeds("flat_move(game, 1, rng)", |game, rng| {
        flat_move(game, 1, rng)
    });
}
