//! The sums of the network's first layer. They are reused, because one playout has mostly the same
//! stones as the one before.

use super::features::Features;
use super::grid::{Grid, Spot};
use super::network::{Network, UNITS, Vector, add_run};
use crate::hex::Color;

/// The moves between two checkpoints. A checkpoint costs as much as adding a few stones.
const CHECKPOINT_INTERVAL: usize = 6;

/// The cells' vectors along the last line of play, for one colour to move.
#[derive(Default)]
pub struct Accumulator {
    /// How many moves of a grid's history led to the root.
    root_moves: usize,
    /// The moves since the root.
    line: Vec<Spot>,
    /// The vectors at the root, and after every `CHECKPOINT_INTERVAL` moves of the line.
    checkpoints: Vec<Vec<Vector>>,
}

impl Accumulator {
    pub fn new(network: &Network, root: &Grid, mover: Color) -> Accumulator {
        let (size, rows) = (root.size, &network.rows);
        let mut cells = vec![[0.0; UNITS]; size * size];
        let add_rows = &mut |cell, row, length| add_run(&mut cells[cell..], &rows[row..], length);
        Features { size, mover }.board(root, add_rows);
        Accumulator {
            root_moves: root.history.len(),
            line: Vec::new(),
            checkpoints: vec![cells],
        }
    }

    /// Sets `cells` to the vectors of a position that follows from the root.
    pub fn update(&mut self, network: &Network, grid: &Grid, cells: &mut Vec<Vector>) {
        let (features, rows) = (Features::of(grid), &network.rows);
        let line = &grid.history[self.root_moves..];
        let shared = line.iter().zip(&self.line).take_while(|(a, b)| a == b);
        let checkpoint = shared.count() / CHECKPOINT_INTERVAL;
        self.checkpoints.truncate(checkpoint + 1);
        line.clone_into(&mut self.line);

        cells.clone_from(&self.checkpoints[checkpoint]);
        for moves in line.chunks(CHECKPOINT_INTERVAL).skip(checkpoint) {
            let add_rows =
                &mut |cell, row, length| add_run(&mut cells[cell..], &rows[row..], length);
            for &spot in moves {
                features.stone(grid, spot, add_rows);
            }
            if moves.len() == CHECKPOINT_INTERVAL {
                self.checkpoints.push(cells.clone());
            }
        }
        let add_rows = &mut |cell, row, length| add_run(&mut cells[cell..], &rows[row..], length);
        features.last_moves(grid, add_rows);
    }
}
