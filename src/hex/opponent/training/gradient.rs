//! Backpropagation: which way each weight should move to fit one sample better.
//! The gradients here point towards a better fit, so training adds them to the weights.

use super::self_play::Sample;
use crate::hex::Color;
use crate::hex::opponent::evaluator::Evaluator;
use crate::hex::opponent::features::Features;
use crate::hex::opponent::game_mask::{all_if, share};
use crate::hex::opponent::grid::{AREA, Grid};
use crate::hex::opponent::network::{CRITICALITY, OWNERSHIP, POLICY, UNITS, Vector, add, add_run};

/// The batches of games behind each estimate.
const ROUNDS: usize = 4;
/// How much an error in the value counts, compared with an error in the choice of move.
const VALUE_WEIGHT: f32 = 50.0;

/// Adds one sample's gradient for each weight to `gradients`.
pub fn accumulate(
    evaluator: &mut Evaluator,
    grid: &Grid,
    sample: &Sample,
    gradients: &mut [Vector],
) {
    evaluator.set_root(grid);
    evaluator.run_network(grid);
    let (error, slopes) = error_and_slopes(evaluator, grid, sample.value);
    let candidates = evaluator.candidates(grid, 1);
    let total: f32 = candidates.iter().map(|candidate| candidate.weight).sum();
    let mut shares = [0.0; AREA];
    for &(spot, share) in &sample.shares {
        shares[spot] = share;
    }

    let (features, rows) = (Features::of(grid), &evaluator.network.rows);
    let mut cell_gradients = vec![[0.0; UNITS]; evaluator.cells.len()];
    for candidate in candidates {
        let index = features.index(candidate.spot);
        let (cell, cell_gradient) = (&evaluator.cells[index], &mut cell_gradients[index]);

        // If we won too few games, raise our ownership of the cells that help us win.
        let gradient = VALUE_WEIGHT * error * slopes[candidate.spot];
        *cell_gradient = backpropagate(cell, &rows[OWNERSHIP], &mut gradients[OWNERSHIP], gradient);

        // If the search liked this move more than the network did, raise its policy score.
        let gradient = shares[candidate.spot] - candidate.weight / total;
        let input = evaluator
            .network
            .with_criticality(*cell, candidate.criticality);
        let policy_gradient =
            backpropagate(&input, &rows[POLICY], &mut gradients[POLICY], gradient);
        add(cell_gradient, &policy_gradient, 1.0);
        for (row, amount) in (CRITICALITY..).zip(candidate.criticality) {
            add(&mut gradients[row], &policy_gradient, amount);
        }
    }
    // Each row of weights gets the gradients of the cells that it was added to.
    let add_rows =
        &mut |cell, row, length| add_run(&mut gradients[row..], &cell_gradients[cell..], length);
    features.board(grid, add_rows);
    features.last_moves(grid, add_rows);
}

/// Returns `value` minus our share of wins; and for each spot, the covariance between getting that
/// spot and winning.
fn error_and_slopes(evaluator: &mut Evaluator, grid: &Grid, value: f32) -> (f32, [f32; AREA]) {
    let as_mover = all_if(grid.to_move == Color::Blue);
    let mut slopes = [0.0; AREA];
    let mut error = 0.0;
    for _ in 0..ROUNDS {
        let won = evaluator.play_out(grid);
        for &spot in evaluator.boards.spots() {
            let ours = evaluator.tosses[spot] ^ as_mover;
            slopes[spot] += (share(ours & won) - share(ours) * share(won)) / ROUNDS as f32;
        }
        // Fresh games, so that the luck in one estimate does not bias the other.
        error += (value - share(evaluator.play_out(grid))) / ROUNDS as f32;
    }
    (error, slopes)
}

/// Given an output's gradient, adds to those of its weights, and returns that of the cell's vector.
fn backpropagate(
    cell: &Vector,
    weights: &Vector,
    weight_gradients: &mut Vector,
    gradient: f32,
) -> Vector {
    add(weight_gradients, &cell.map(|unit| unit.max(0.0)), gradient);
    std::array::from_fn(|unit| {
        if cell[unit] > 0.0 {
            gradient * weights[unit]
        } else {
            0.0
        }
    })
}
