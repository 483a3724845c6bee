use crate::grundy::values;
use crate::heaps::{Heaps, Take};
use crate::misere::is_lost;

/// The Grundy value of each heap, in the order of the heaps.
pub fn heap_values(heaps: &Heaps) -> Vec<usize> {
    let mut found = Vec::new();
    for &size in &heaps.sizes {
        let table = values(&heaps.takes, size);
        found.push(table[size]);
    }
    found
}

/// A winning move if there is one, or else any legal move. `None` when the game is over.
pub fn best_move(heaps: &Heaps) -> Option<Take> {
    let mut choices = Vec::new();
    for take in heaps.moves() {
        if is_lost(&heap_values(&heaps.after(take)), heaps.last_wins) {
            choices.push(take);
        }
    }
    if choices.is_empty() {
        choices = heaps.moves();
    }
    // Any of the choices will do, so toss a coin.
    let last = choices.len().checked_sub(1)?;
    Some(choices[rand::random_range(0..=last)])
}
