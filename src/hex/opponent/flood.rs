//! Follows chains of stones in 64 games at once.

use super::game_mask::GameMask;
use super::grid::{AREA, WIDTH};

/// For each spot, the games in which something is true of it.
pub type Layer = [GameMask; AREA];

/// One of the four edges of the frame.
#[derive(Clone, Copy)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

/// Finds where chains of `stones` lead from the given edges, each edge in its own set of games.
///
/// It sweeps down and up until nothing changes. Most chains have few bends, so that is soon.
pub fn flood(size: usize, stones: &Layer, edges: &[(Edge, GameMask)], reached: &mut Layer) {
    reached[..(size + 2) * WIDTH].fill(0);
    for &(edge, games) in edges {
        let (corner, step) = match edge {
            Edge::Top => (0, 1),
            Edge::Bottom => ((size + 1) * WIDTH, 1),
            Edge::Left => (0, WIDTH),
            Edge::Right => (size + 1, WIDTH),
        };
        (1..size + 1).for_each(|along| reached[corner + along * step] = games);
    }
    loop {
        sweep_down(size, stones, reached);
        if sweep_up(size, stones, reached) == 0 {
            return;
        }
    }
}

// ANCHOR: sweep
/// A stone is reached if the spot to its left is, or either of the two above it.
fn sweep_down(size: usize, stones: &Layer, reached: &mut Layer) {
    for start in (1..size + 1).map(|row| row * WIDTH + 1) {
        let (before, row) = reached.split_at_mut(start);
        let above = &before[start - WIDTH..][..size + 1];
        let (row, stones) = (&mut row[..size], &stones[start..][..size]);
        let mut left = before[start - 1];
        for column in 0..size {
            row[column] |= stones[column] & (left | above[column] | above[column + 1]);
            left = row[column];
        }
    }
}
// ANCHOR_END: sweep

/// The same from the opposite corner. Returns the games in which it reached anything new.
fn sweep_up(size: usize, stones: &Layer, reached: &mut Layer) -> GameMask {
    let mut changed = 0;
    for start in (1..size + 1).rev().map(|row| row * WIDTH + 1) {
        let (row, after) = reached[start..].split_at_mut(size);
        let below = &after[WIDTH - size - 1..][..size + 1];
        let stones = &stones[start..][..size];
        let mut right = after[0];
        for column in (0..size).rev() {
            right = stones[column] & (right | row[column] | below[column] | below[column + 1]);
            changed |= right ^ row[column];
            row[column] = right;
        }
    }
    changed
}
