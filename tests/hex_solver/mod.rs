//! The exact Hex solver, held to solved tables, to the plain search, and to its limits.

mod figures;
mod limits;
mod random;
mod tables;

use nimm::hex::solver::{Solution, Solver};
use nimm::hex::{Cell, Color, Position};

const PLENTY: usize = 1 << 30;

fn solve_all(solver: &mut Solver, position: &Position) -> Solution {
    solver.solve_all(position, |_| true).unwrap()
}

/// Holds both `solve` and `solve_all` to the right answer.
fn assert_solves(solver: &mut Solver, position: &Position, winner: Color, moves: &[Cell]) {
    let one = solver.solve(position, |_| true).unwrap();
    assert_eq!(one.winner, winner, "{position:?}");
    assert_eq!(one.winning_moves.len(), moves.len().min(1), "{position:?}");
    let is_right = one.winning_moves.iter().all(|cell| moves.contains(cell));
    assert!(is_right, "{one:?} in {position:?}");

    let all = solve_all(solver, position);
    assert_eq!(
        (all.winner, &all.winning_moves[..]),
        (winner, moves),
        "{position:?}"
    );
}
