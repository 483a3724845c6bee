/// Whether a player may take this many stones, when `most` is the largest move.
pub fn is_legal(taken: i64, most: i64) -> bool {
    // BEGIN SOLUTION
    taken >= 1 && taken <= most
    // END SOLUTION
}

// BEGIN SOLUTION: Write the function `largest_take` here.
/// The largest move: what the rules allow, or all that is left if that is less.
pub fn largest_take(stones: i64, max_take: i64) -> i64 {
    if stones < max_take { stones } else { max_take }
}
// END SOLUTION
