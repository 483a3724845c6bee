//! Stopping, carrying on, progress and memory.

use nimm::hex::MAX_SIZE;
use nimm::hex::solver::{Progress, Solver, Unknown};

use super::{PLENTY, solve_all};
use crate::common::hex::{cells, position};

#[test]
fn it_stops_when_told_on_every_size_and_asks_no_more() {
    for size in 6..=MAX_SIZE {
        let mut calls = 0;
        let result = Solver::new(PLENTY).solve_all(&position(size, "a2"), |_| {
            calls += 1;
            calls < 5
        });
        assert_eq!((result, calls), (Err(Unknown::Stopped), 5));
    }
}

#[test]
fn a_search_that_is_stopped_again_and_again_still_ends_right() {
    let start = position(5, "a2");
    let mut solver = Solver::new(PLENTY);
    let mut stops = 0;
    let solution = loop {
        let mut calls = 0;
        let result = solver.solve_all(&start, |_| {
            calls += 1;
            calls < 60
        });
        match result {
            Ok(solution) => break solution,
            Err(_) => stops += 1,
        }
        assert!(stops < 1000, "it makes no headway");
    };
    assert!(stops > 0);
    assert_eq!(solution, solve_all(&mut Solver::new(PLENTY), &start));
}

#[test]
fn progress_only_rises_and_ends_with_every_move_settled() {
    let mut last = Progress::default();
    let result = Solver::new(PLENTY).solve_all(&position(5, "c3"), |now| {
        assert!(now.positions >= last.positions && now.moves_settled >= last.moves_settled);
        last = now;
        true
    });
    assert!(result.is_ok() && last.positions > 0);
    assert_eq!((last.moves_settled, last.moves), (24, 24));
}

#[test]
fn too_little_memory_gives_unknown_and_leaves_the_solver_usable() {
    let none = Solver::new(0).solve(&position(3, ""), |_| true);
    assert_eq!(none, Err(Unknown::OutOfMemory));

    let mut solver = Solver::new(10_000);
    assert_eq!(
        solver.solve(&position(7, "a4"), |_| true),
        Err(Unknown::OutOfMemory)
    );
    let easy = position(7, "d4 a1 e2 a2 c6 a3");
    assert_eq!(
        solver.solve(&easy, |_| true).unwrap().winner,
        easy.to_move()
    );
}

#[test]
fn finished_work_is_forgotten_to_make_room() {
    // The proof has about a hundred positions, and the table holds about thirty.
    let solution = solve_all(&mut Solver::new(12_000), &position(5, ""));
    let expected = cells("e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5");
    assert_eq!(solution.winning_moves, expected);
}
