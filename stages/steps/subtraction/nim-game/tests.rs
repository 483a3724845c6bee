mod common;

use std::cell::RefCell;
use std::collections::HashMap;

use common::check;
use my_nimm::heaps::Heaps;
use my_nimm::nim_game::play;
use my_nimm::player::Player;

fn heaps(sizes: &[usize], takes: &[usize], last_wins: bool, turn: Player) -> Heaps {
    Heaps {
        sizes: sizes.to_vec(),
        takes: takes.to_vec(),
        last_wins,
        turn,
    }
}

fn show(heaps: &Heaps) -> String {
    let mut text = String::new();
    for (number, &size) in (1..).zip(&heaps.sizes) {
        let objects = " o".repeat(size);
        text += &format!("Heap {number}: ({size}){objects}\n");
    }
    let (takes, wins, turn) = (&heaps.takes, heaps.last_wins, heaps.turn);
    format!("{text}takes: {takes:?}, last_wins: {wins}, turn: {turn:?}")
}

/// The sizes that `ask` was given at each call, and what `play` gave in the end.
#[derive(Debug, PartialEq)]
struct Game {
    asked: Vec<Vec<usize>>,
    winner: Player,
}

/// The person types these lines. Each comes with the sizes at which it must be asked for.
fn check_game(start: Heaps, script: &[(Vec<usize>, &str)], last_mover: Player) {
    let (asked, lines): (Vec<_>, Vec<_>) = script.iter().cloned().unzip();
    let case = format!("{}\nThe person's lines: {lines:?}", show(&start));
    let winner = [last_mover.other(), last_mover][usize::from(start.last_wins)];
    check(&case, Game { asked, winner }, || {
        let asked = RefCell::new(Vec::new());
        let winner = play(start, |now: &Heaps| {
            let (sizes, count) = (&now.sizes, asked.borrow().len());
            let Some(line) = lines.get(count) else {
                panic!("{case}\nThe person is asked once too often, at the sizes {sizes:?}.");
            };
            asked.borrow_mut().push(sizes.clone());
            format!("{line}\n")
        });
        let asked = asked.take();
        Game { asked, winner }
    });
}

/// Whether the player to move can force a win. It tries every game, and keeps its answers.
fn search(heaps: &Heaps, known: &mut HashMap<Vec<usize>, bool>) -> bool {
    if let Some(&wins) = known.get(&heaps.sizes) {
        return wins;
    }
    let wins = match heaps.winner() {
        Some(winner) => winner == heaps.turn,
        None => (heaps.moves().into_iter()).any(|take| !search(&heaps.after(take), known)),
    };
    known.insert(heaps.sizes.clone(), wins);
    wins
}

/// The person makes no mistake, so a computer that misses one win loses the game.
fn check_perfect_game(start: Heaps, known: &RefCell<HashMap<Vec<usize>, bool>>) {
    let is_won = |heaps: &Heaps| search(heaps, &mut known.borrow_mut());
    let winner = [start.turn.other(), start.turn][usize::from(is_won(&start))];
    let case = format!("{}\nThe winner against a perfect person:", show(&start));
    let objects_before = RefCell::new(usize::MAX);
    let person = |now: &Heaps| {
        let (sizes, moves) = (&now.sizes, now.moves());
        let objects = sizes.iter().sum();
        if moves.is_empty() || objects_before.replace(objects) <= objects {
            let case = show(&start);
            panic!("{case}\nThe person is asked once too often, at the sizes {sizes:?}.");
        }
        let winning = moves.iter().find(|&&take| !is_won(&now.after(take)));
        let (heap, taken) = winning.unwrap_or(&moves[objects % moves.len()]);
        format!("{} {taken}\n", heap + 1)
    };
    check(&case, winner, || play(start.clone(), person));
}

/// 72 short games, which leave room for all that you print.
fn check_perfect_games(last_wins: bool) {
    let mut lists = Vec::from_iter((1..=5).map(|size| vec![size]));
    lists.extend([[1, 2], [3, 1], [2, 4], [5, 3]].map(Vec::from));
    lists.extend([[1, 1, 2], [3, 2, 1], [3, 4, 5]].map(Vec::from));
    for takes in [&[1, 2, 3, 4, 5][..], &[1, 2], &[2, 3]] {
        let known = RefCell::default();
        for sizes in &lists {
            for turn in [Player::One, Player::Two] {
                check_perfect_game(heaps(sizes, takes, last_wins, turn), &known);
            }
        }
    }
}

#[test]
fn the_persons_move_is_made_and_can_end_the_game() {
    for last_wins in [true, false] {
        for (sizes, line) in [(vec![1], "1 1"), (vec![3], "1 3"), (vec![0, 2], "2 2")] {
            let start = heaps(&sizes, &[1, 2, 3], last_wins, Player::One);
            check_game(start, &[(sizes, line)], Player::One);
        }
    }
}

#[test]
fn the_person_and_the_computer_take_turns() {
    for (first, skipped) in [(Player::One, 0), (Player::Two, 1)] {
        for (size, last_wins) in (1..=6).flat_map(|size| [(size, true), (size, false)]) {
            let sizes = (1..=size).rev().skip(skipped).step_by(2);
            let script = Vec::from_iter(sizes.map(|left| (vec![left], "1 1")));
            let last_mover = [first.other(), first][size % 2];
            check_game(heaps(&[size], &[1], last_wins, first), &script, last_mover);
        }
    }
}

#[test]
fn after_an_illegal_line_the_person_is_asked_again() {
    let illegal = ["1 3", "x", "", "0 1", "2 1", "1 0"];
    for count in 1..=illegal.len() {
        let lines = illegal[..count].iter().chain(&["1 2"]);
        let script = Vec::from_iter(lines.map(|&line| (vec![2], line)));
        let start = heaps(&[2], &[1, 2, 3], true, Player::One);
        check_game(start, &script, Player::One);
    }
}

#[test]
fn a_game_with_no_move_is_over_at_once() {
    for turn in [Player::One, Player::Two] {
        for (size, last_wins) in [(1, true), (1, false), (0, true), (0, false)] {
            check_game(heaps(&[size], &[2, 3], last_wins, turn), &[], turn.other());
        }
    }
}

#[test]
fn the_computer_misses_no_win_when_the_last_move_wins() {
    check_perfect_games(true);
}

#[test]
fn the_computer_misses_no_win_when_the_last_move_loses() {
    check_perfect_games(false);
}
