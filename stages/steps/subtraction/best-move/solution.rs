use crate::grundy::values;
use crate::heaps::{Heaps, Take};
use crate::misere::is_lost;

/// The Grundy value of each heap, in the order of the heaps.
pub fn heap_values(heaps: &Heaps) -> Vec<usize> {
    // BEGIN SOLUTION
    let largest = heaps.sizes.iter().max().copied().unwrap_or(0);
    let table = values(&heaps.takes, largest);
    heaps.sizes.iter().map(|&size| table[size]).collect()
    // END SOLUTION
}

/// A winning move if there is one, or else any legal move. `None` when the game is over.
pub fn best_move(heaps: &Heaps) -> Option<Take> {
    // BEGIN SOLUTION
    let moves = heaps.moves();
    for &take in &moves {
        let next = heaps.after(take);
        if is_lost(&heap_values(&next), next.last_wins) {
            return Some(take);
        }
    }
    moves.first().copied()
    // END SOLUTION
}
