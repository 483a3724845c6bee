use crate::nim_sum::nim_sum;

/// Every winning move in Nim, where the last object wins.
/// A move is the index of a heap, and the number of objects to take from it.
pub fn winning_moves(sizes: &[usize]) -> Vec<(usize, usize)> {
    // BEGIN SOLUTION
    let sum = nim_sum(sizes);
    let mut moves = Vec::new();
    for (heap, &size) in sizes.iter().enumerate() {
        let left = size ^ sum;
        if left < size {
            moves.push((heap, size - left));
        }
    }
    moves
    // END SOLUTION
}
