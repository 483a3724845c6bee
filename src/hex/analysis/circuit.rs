//! Guesses which cells matter, by treating the board as an electric circuit between two edges.

use super::connections::Connections;
use super::set::CellSet;
use super::shape::Shape;

/// A network of wires between points: the empty cells, then the groups, then the two edges.
#[derive(Clone, Debug, Default)]
pub(super) struct Circuit {
    points: usize,
    /// Each wire's two ends, the lower first. All wires conduct equally well.
    wires: Vec<(usize, usize)>,
    /// `table[a * points + b]`, for `a < b`, is how well `a` conducts to `b`.
    table: Vec<f32>,
    volts: Vec<f32>,
    point_of: Vec<usize>,
}

impl Circuit {
    // ANCHOR: score
    /// Adds to each empty cell's score the current of one player that flows through it.
    pub fn score<S: CellSet>(
        &mut self,
        shape: &Shape<S>,
        empty: S,
        player: &Connections<S>,
        scores: &mut [f32],
    ) {
        self.lay_wires(shape, empty, player);
        self.find_voltages();
        let mut currents = vec![0.0; self.points];
        for &(a, b) in &self.wires {
            let current = (self.volts[a] - self.volts[b]).abs();
            currents[a] += current;
            currents[b] += current;
        }
        for (cell, current) in empty.cells().zip(currents) {
            scores[cell] += current;
        }
    }
    // ANCHOR_END: score

    /// Wires together the empty cells that touch, and the two ends of each full connection.
    fn lay_wires<S: CellSet>(&mut self, shape: &Shape<S>, empty: S, player: &Connections<S>) {
        self.points = empty.len() + player.groups.len();
        self.point_of.resize(shape.neighbours.len(), 0);
        self.wires.clear();
        for (point, cell) in empty.cells().enumerate() {
            self.point_of[cell] = point;
            let touching = (shape.neighbours[cell] & empty).cells();
            for earlier in touching.take_while(|&other| other < cell) {
                self.wires.push((self.point_of[earlier], point));
            }
        }
        for (group, reached) in player.reached.iter().enumerate() {
            let point = self.points - 1 - group;
            for cell in reached.cells() {
                self.wires.push((self.point_of[cell], point));
            }
            for other in 0..group {
                if !player.between(group, other).full.is_empty() {
                    self.wires.push((point, self.points - 1 - other));
                }
            }
        }
    }

    /// Holds the edges at 0 and 1 volt, and finds the voltage of every other point.
    fn find_voltages(&mut self) {
        // Keeps a point with no wires from dividing by zero.
        const LEAK: f32 = 1e-6;
        let points = self.points;
        self.table.clear();
        self.table.resize(points * points, 0.0);
        for &(a, b) in &self.wires {
            self.table[a * points + b] = 1.0;
        }
        // Gaussian elimination: remove each point in turn, and join its neighbours by wires that
        // carry the same current.
        for point in 0..points - 2 {
            let (done, rest) = self.table.split_at_mut((point + 1) * points);
            let row = &mut done[point * points + point + 1..];
            let sum = row.iter().sum::<f32>() + LEAK;
            for (offset, later) in rest.chunks_exact_mut(points).enumerate() {
                let share = row[offset] / sum;
                if share > 0.0 {
                    let later = &mut later[point + offset + 2..];
                    for (wire, through) in later.iter_mut().zip(&row[offset + 1..]) {
                        *wire += share * through;
                    }
                }
                row[offset] = share;
            }
        }
        // Then go backwards: a point's voltage is the weighted average of the points after it.
        self.volts.clear();
        self.volts.resize(points, 0.0);
        self.volts[points - 1] = 1.0;
        for point in (0..points - 2).rev() {
            let shares = self.table[point * points..].iter().zip(&self.volts);
            self.volts[point] = shares.skip(point + 1).map(|(share, v)| share * v).sum();
        }
    }
}
