const GOAL: usize = 100;

/// The take that wins from a heap of `size`, if there is one.
/// A move takes from 1 to `max_take` objects, and the last object wins.
pub fn winning_take(size: usize, max_take: usize) -> Option<usize> {
    match size % (max_take + 1) {
        0 => None,
        extra => Some(extra),
    }
}

/// The total that wins Bachet's race after `total`, if there is one.
/// A move adds from 1 to 10, and whoever reaches 100 wins. From 100 on, there is no move.
pub fn winning_total(total: usize) -> Option<usize> {
    if total >= GOAL {
        return None;
    }
    let distance = GOAL - total;
    let left = distance - winning_take(distance, 10)?;
    Some(GOAL - left)
}
