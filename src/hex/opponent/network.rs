//! A very small neural network, which evaluates each cell from the stones near it.
//!
//! It uses only `+`, `-`, `*`, `/` and `sqrt`, so its results are the same on every machine.

use std::array::from_fn;
use std::sync::LazyLock;

use super::features::FEATURE_ROWS;

/// How many numbers describe a cell.
pub const UNITS: usize = 16;
pub type Vector = [f32; UNITS];

// The rows of weights that follow those for the stones and the edges.
pub const CRITICALITY: usize = FEATURE_ROWS;
pub const OWNERSHIP: usize = CRITICALITY + 2;
pub const POLICY: usize = OWNERSHIP + 1;
pub const ROWS: usize = POLICY + 1;

/// Weights are written as whole numbers of thousandths.
const THOUSAND: f32 = 1000.0;

/// The network that `training` made.
pub static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_text(include_str!("weights.txt")));

/// A table of weights.
#[derive(Clone)]
pub struct Network {
    pub rows: Box<[Vector; ROWS]>,
}

impl Network {
    pub fn from_text(text: &str) -> Network {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let mut numbers = lines.flat_map(str::split_whitespace).map(str::parse::<f32>);
        let mut next = || numbers.next().and_then(Result::ok).expect("a weight") / THOUSAND;
        Network {
            rows: Box::new(from_fn(|_| from_fn(|_| next()))),
        }
    }

    pub fn to_text(&self) -> String {
        let whole = |weight: f32| ((weight * THOUSAND).round() as i32).to_string();
        self.rows
            .iter()
            .map(|row| row.map(whole).join(" ") + "\n")
            .collect()
    }

    // ANCHOR: ownership
    /// For each cell, the chance that it goes to the player to move.
    pub fn ownership(&self, cells: &[Vector], ownership: &mut Vec<f32>) {
        ownership.clear();
        ownership.extend(
            cells
                .iter()
                .map(|cell| relu_dot(cell, &self.rows[OWNERSHIP])),
        );
        // An S-shaped curve gives a chance from 0 to 1. This is a separate loop so that the
        // processor can do four cells at a time.
        for chance in ownership {
            let sum = *chance;
            *chance = 0.5 + 0.5 * sum / (4.0 + sum * sum).sqrt();
        }
    }
    // ANCHOR_END: ownership

    /// A cell's vector, with the criticality of the cell and of its neighbours added in.
    #[inline]
    pub fn with_criticality(&self, mut cell: Vector, criticality: [f32; 2]) -> Vector {
        add(&mut cell, &self.rows[CRITICALITY], criticality[0]);
        add(&mut cell, &self.rows[CRITICALITY + 1], criticality[1]);
        cell
    }

    /// How good a move looks, given its vector from `with_criticality`. Only ratios matter.
    #[inline]
    pub fn policy(&self, cell: &Vector) -> f32 {
        let sum = relu_dot(cell, &self.rows[POLICY]).clamp(-30.0, 30.0);
        // (1 + x/64)⁶⁴ is much like eˣ; `exp` itself differs from one machine to the next.
        (0..6).fold(1.0 + sum / 64.0, |power, _| power * power)
    }
}

/// The weighted sum of the units that are above zero.
#[inline(always)]
fn relu_dot(cell: &Vector, weights: &Vector) -> f32 {
    let sums = four_sums(cell, weights);
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

/// The processor can do these four sums in one instruction (SIMD). The compiler uses that
/// instruction only if this function is not inlined.
#[inline(never)]
fn four_sums(cell: &Vector, weights: &Vector) -> [f32; 4] {
    let terms: Vector = from_fn(|i| if cell[i] > 0.0 { cell[i] } else { 0.0 } * weights[i]);
    from_fn(|i| (terms[i] + terms[i + 4]) + (terms[i + 8] + terms[i + 12]))
}

/// Adds a multiple of a vector to another.
#[inline(always)]
pub fn add(sum: &mut Vector, vector: &Vector, times: f32) {
    *sum = from_fn(|unit| sum[unit] + times * vector[unit]);
}

/// Adds `vectors[i]` to `sums[i]`, for each `i` below `length`.
#[inline(always)]
pub fn add_run(sums: &mut [Vector], vectors: &[Vector], length: usize) {
    for (sum, vector) in sums[..length].iter_mut().zip(vectors) {
        add(sum, vector, 1.0);
    }
}
