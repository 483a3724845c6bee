//! The opponent plays against itself, and each move becomes a training sample.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::hex::opponent::grid::{self, Grid, Spot};
use crate::hex::opponent::node::Node;
use crate::hex::opponent::tree_search::TreeSearch;
use crate::hex::{Cell, Position};

const SIZES: [usize; 6] = [8, 10, 11, 11, 11, 13];
/// The λ of TD(λ): the part of a position's value that comes from the rest of the game. The other
/// part comes from its own search.
const LAMBDA: f32 = 0.8;

/// A position, and the answers that the network should learn for it.
#[derive(Clone)]
pub struct Sample {
    size: usize,
    history: Vec<Spot>,
    /// The share of the playouts that each move received.
    pub shares: Vec<(Spot, f32)>,
    /// The chance that the player to move wins.
    pub value: f32,
    /// Whether the game went on with a move that the search did not prefer.
    explored: bool,
}

impl Sample {
    pub fn grid(&self) -> Grid {
        let mut grid = empty_grid(self.size);
        self.history.iter().for_each(|&spot| grid.play(spot));
        grid
    }

    /// The same sample with the board rotated by 180°.
    pub fn rotated(&self) -> Sample {
        let corners =
            grid::spot(Cell::new(0, 0)) + grid::spot(Cell::new(self.size - 1, self.size - 1));
        Sample {
            history: self.history.iter().map(|spot| corners - spot).collect(),
            shares: self
                .shares
                .iter()
                .map(|&(spot, share)| (corners - spot, share))
                .collect(),
            ..*self
        }
    }
}

pub fn empty_grid(size: usize) -> Grid {
    Grid::new(&Position::start(size).expect("a size that we train on"))
}

/// Plays one game, until the winner has been clear for three moves.
pub fn play(tree: &mut TreeSearch, playouts: u32) -> Vec<Sample> {
    let rng = &mut tree.evaluator.rng;
    tree.grid = empty_grid(SIZES[rng.random_range(0..SIZES.len())]);
    for _ in 0..rng.random_range(1..=4) {
        let empty: Vec<Spot> = tree.grid.empty_spots().collect();
        tree.grid
            .play(*empty.choose(rng).expect("the board is nearly empty"));
    }
    let mut samples: Vec<Sample> = Vec::new();
    let is_decided = |sample: &Sample| (sample.value - 0.5).abs() > 0.47;
    while samples.len() < 3 || !samples.iter().rev().take(3).all(is_decided) {
        let moves = search(tree, playouts).children;
        let Some(best) = moves.iter().max_by_key(|node| node.visits) else {
            break;
        };
        // Sometimes play another move than the best, most often early on, so that the games differ.
        let rng = &mut tree.evaluator.rng;
        let explores = rng.random_bool(if samples.len() < 6 { 0.7 } else { 0.1 });
        let chosen = match moves.choose_weighted(rng, |node| node.visits) {
            Ok(node) if explores => node,
            _ => best,
        };
        samples.push(Sample {
            size: tree.grid.size,
            history: tree.grid.history.clone(),
            shares: shares(&moves),
            value: best.mean,
            explored: chosen.mean < best.mean - 0.03,
        });
        tree.grid.play(chosen.spot());
    }
    blend_with_later_values(&mut samples);
    samples
}

/// A search that tries unlikely moves more than usual, so that the network can learn about them.
fn search(tree: &mut TreeSearch, playouts: u32) -> Node {
    let mut root = Node::default();
    tree.start(&mut root);
    let even_share = 1.0 / root.children.len() as f32;
    for child in &mut root.children {
        child.prior += 0.2 * (even_share - child.prior);
    }
    for _ in 0..playouts {
        tree.play_out(&mut root);
    }
    root
}

/// Each move's share of the visits. Even a bad move may get one visit, so the first is left out.
fn shares(moves: &[Node]) -> Vec<(Spot, f32)> {
    let tried = moves.iter().filter(|node| node.visits > 1);
    let total: u32 = tried.clone().map(|node| node.visits - 1).sum();
    tried
        .map(|node| (node.spot(), (node.visits - 1) as f32 / total as f32))
        .collect()
}

fn blend_with_later_values(samples: &mut [Sample]) {
    for index in (1..samples.len()).rev() {
        let later = 1.0 - samples[index].value;
        let sample = &mut samples[index - 1];
        if !sample.explored {
            sample.value += LAMBDA * (later - sample.value);
        }
    }
}
