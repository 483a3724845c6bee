/// The take that wins from a heap of `size`, if there is one.
/// A move takes from 1 to `max_take` objects, and the last object wins.
pub fn winning_take(size: usize, max_take: usize) -> Option<usize> {
    // BEGIN SOLUTION
    let remainder = size % (max_take + 1);
    if remainder == 0 {
        None
    } else {
        Some(remainder)
    }
    // END SOLUTION
}

/// The total that wins Bachet's race after `total`, if there is one.
/// A move adds from 1 to 10, and whoever reaches 100 wins. From 100 on, there is no move.
pub fn winning_total(total: usize) -> Option<usize> {
    // BEGIN SOLUTION
    let goal: usize = 100;
    let distance = goal.checked_sub(total)?;
    let added = winning_take(distance, 10)?;
    Some(total + added)
    // END SOLUTION
}
