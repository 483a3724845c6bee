use crate::nim_sum::nim_sum;

/// Whether the mover loses a position whose heaps have these Grundy values.
pub fn is_lost(values: &[usize], last_wins: bool) -> bool {
    let mut ones = 0;
    let mut large = 0;
    for &value in values {
        if value == 1 {
            ones += 1;
        } else if value >= 2 {
            large += 1;
        }
    }
    match (last_wins, large) {
        (false, 0) => ones % 2 == 1,
        _ => nim_sum(values) == 0,
    }
}
