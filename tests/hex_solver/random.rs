//! Seeded random positions: lopsided ones, either colour to move, and finished games.

use nimm::game::{Game, Search};
use nimm::hex::solver::Solver;
use nimm::hex::{Board, Cell, Color, Position};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::{PLENTY, assert_solves, solve_all};

fn random_position(size: usize, empty: usize, rng: &mut StdRng) -> Position {
    let mut board = Board::new(size).unwrap();
    let mut cells: Vec<Cell> = board.cells().collect();
    cells.shuffle(rng);
    let share_of_red = [0.5, 0.5, 0.25, 0.75][rng.random_range(0..4_u32) as usize];
    let mut color = |chance| {
        if rng.random_bool(chance) {
            Color::Red
        } else {
            Color::Blue
        }
    };
    for &cell in cells.iter().skip(empty) {
        board.set(cell, Some(color(share_of_red)));
    }
    Position::new(board, color(0.5))
}

// ANCHOR: agrees
/// One solver takes all the positions of a size, so a false lesson would spoil later answers.
fn check_against_plain(size: usize, empty: usize, count: u64) {
    let mut solver = Solver::new(PLENTY);
    for seed in 0..count {
        let position = random_position(size, empty, &mut StdRng::seed_from_u64(seed));
        let mut plain = Search::default();
        let winner = plain.winner(&position).into();
        assert_solves(
            &mut solver,
            &position,
            winner,
            &plain.winning_moves(&position),
        );
    }
}
// ANCHOR_END: agrees

#[test]
fn it_agrees_with_the_plain_search() {
    for (size, empty) in [(1, 0), (1, 1), (2, 3), (3, 6), (4, 7), (5, 6), (8, 5)] {
        check_against_plain(size, empty, 30);
    }
}

#[test]
#[ignore = "slow in a debug build"]
fn it_agrees_with_the_plain_search_on_deeper_positions() {
    for (size, empty, count) in [
        (3, 8, 200),
        (4, 10, 200),
        (5, 10, 100),
        (6, 10, 50),
        (12, 8, 30),
    ] {
        check_against_plain(size, empty, count);
    }
}

/// Beyond the plain search's reach, the answers must still fit the definition of winning.
fn check_move_by_move(size: usize, empty: usize, count: u64) {
    let mut solver = Solver::new(PLENTY);
    for seed in 0..count {
        let position = random_position(size, empty, &mut StdRng::seed_from_u64(seed));
        let mut moves = position.moves();
        moves.retain(|&cell| {
            let reply = Solver::new(PLENTY).solve(&position.after(cell).unwrap(), |_| true);
            reply.unwrap().winner == position.to_move()
        });
        assert_eq!(
            solve_all(&mut solver, &position).winning_moves,
            moves,
            "{position:?}"
        );
    }
}

#[test]
fn a_move_wins_exactly_when_it_leaves_the_opponent_lost() {
    check_move_by_move(6, 20, 20);
}

#[test]
#[ignore = "slow in a debug build"]
fn a_move_wins_exactly_when_it_leaves_the_opponent_lost_on_larger_boards() {
    for (size, empty, count) in [(6, 30, 200), (7, 34, 200), (8, 38, 100), (11, 50, 50)] {
        check_move_by_move(size, empty, count);
    }
}

#[test]
fn a_win_in_one_is_taken() {
    // Every move wins here, but only b3 and c3 end the game.
    let position = crate::common::hex::position(3, "c1 a1 c2 a2");
    let solution = Solver::new(PLENTY).solve(&position, |_| true).unwrap();
    let end = position.after(solution.winning_moves[0]).unwrap();
    assert_eq!(end.board().winner(), Some(Color::Red));
}
