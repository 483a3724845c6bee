//! Trains the network by self-play, starting from random weights.

mod gradient;
mod self_play;

use std::array::from_fn;
use std::fmt;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::evaluator::Evaluator;
use super::level::Skill;
use super::network::{Network, ROWS, UNITS, Vector};
use super::tree_search::TreeSearch;
use self_play::Sample;

const PLAYOUTS_A_MOVE: u32 = 250;
const WARM_UP_GAMES: u32 = 10;
const STEPS_A_GAME: usize = 6;
const BATCH_SIZE: usize = 32;
/// The learning rate at the start. It shrinks as training goes on, so that the weights settle.
const FIRST_RATE: f32 = 0.008;

/// A network in training.
pub struct Trainer {
    tree: TreeSearch,
    samples: Vec<Sample>,
    /// Running averages of each weight's gradient, and of its square.
    momentum: Vec<Vector>,
    mean_square: Vec<Vector>,
}

impl Trainer {
    /// Trains on this many games of self-play, and returns the text of `weights.txt`.
    /// `report` is told how many games have been played.
    pub fn train(games: u32, seed: u64, mut report: impl FnMut(u32)) -> String {
        let mut trainer = Trainer::new(seed);
        for game in 1..=games {
            let samples = self_play::play(&mut trainer.tree, PLAYOUTS_A_MOVE);
            trainer.samples.extend(samples);
            if game > WARM_UP_GAMES {
                let rate = FIRST_RATE * (1.02 - game as f32 / games as f32);
                (0..STEPS_A_GAME).for_each(|_| trainer.step(rate));
            }
            report(game);
        }
        trainer.tree.evaluator.network.to_text()
    }

    fn new(seed: u64) -> Trainer {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let rows = Box::new(from_fn(|_| from_fn(|_| rng.random_range(-0.1..0.1))));
        let grid = self_play::empty_grid(1);
        let evaluator = Evaluator::new(Skill::Network, Network { rows }, &grid, rng);
        Trainer {
            tree: TreeSearch::new(grid, evaluator),
            samples: Vec::new(),
            momentum: vec![[0.0; UNITS]; ROWS],
            mean_square: vec![[0.1; UNITS]; ROWS],
        }
    }

    /// Learns from one batch. Its samples come from the newer half, where the play is better.
    fn step(&mut self, rate: f32) {
        let evaluator = &mut self.tree.evaluator;
        let mut gradients = vec![[0.0; UNITS]; ROWS];
        for _ in 0..BATCH_SIZE {
            let count = self.samples.len();
            let mut sample = self.samples[evaluator.rng.random_range(count / 2..count)].clone();
            if evaluator.rng.random() {
                sample = sample.rotated();
            }
            let mut grid = sample.grid();
            // A search that starts in the middle of a game does not know the last moves.
            if evaluator.rng.random_bool(0.05) {
                grid.history.clear();
            }
            gradient::accumulate(evaluator, &grid, &sample, &mut gradients);
        }

        // The Adam optimiser: each weight moves by its average gradient, divided by that gradient's
        // usual size.
        let weights = evaluator.network.rows.as_flattened_mut();
        let momentum = self.momentum.as_flattened_mut();
        let mean_square = self.mean_square.as_flattened_mut();
        for (i, &gradient) in gradients.as_flattened().iter().enumerate() {
            momentum[i] += 0.1 * (gradient - momentum[i]);
            mean_square[i] += 0.005 * (gradient * gradient + 1e-6 - mean_square[i]);
            weights[i] += rate * (momentum[i] / mean_square[i].sqrt() - 0.01 * weights[i]);
        }
    }
}

impl fmt::Debug for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Trainer")
            .field("samples", &self.samples.len())
            .finish_non_exhaustive()
    }
}
