use crate::nim_sum::nim_sum;

/// Whether the mover loses a position whose heaps have these Grundy values.
pub fn is_lost(values: &[usize], last_wins: bool) -> bool {
    // BEGIN SOLUTION
    let has_large = values.iter().any(|&value| value >= 2);
    match (last_wins, has_large) {
        (false, false) => nim_sum(values) == 1,
        _ => nim_sum(values) == 0,
    }
    // END SOLUTION
}
