//! The first two moves under the swap rule.

use rand::{Rng, RngExt};

use crate::hex::Cell;

/// Whether the second player should take over Red's first stone. This is only an estimate: a stone
/// is strong on the short diagonal, or far from the edges, especially from Red's own.
pub fn should_swap(size: usize, first: Cell) -> bool {
    let last = size.saturating_sub(1);
    let from_an_edge = |line: usize| line.min(last.saturating_sub(line));
    let safe_row = if matches!(size, 5 | 6) { 1 } else { 2 };
    first.row.saturating_add(first.column) == last
        || (from_an_edge(first.row) >= safe_row && from_an_edge(first.column) >= 1)
}

/// A first move that leaves the second player a hard choice.
pub fn fair_opening(size: usize, rng: &mut impl Rng) -> Cell {
    if size <= 3 {
        return Cell::new(0, 0);
    }
    let cell = if size <= 6 {
        Cell::new(0, 1)
    } else if rng.random() {
        Cell::new(0, 2)
    } else {
        Cell::new(2, 1)
    };
    // Rotating the board by 180° gives an equally good move, and more variety.
    if rng.random() {
        Cell::new(size - 1 - cell.column, size - 1 - cell.row)
    } else {
        cell
    }
}
