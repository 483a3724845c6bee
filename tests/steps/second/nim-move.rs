use crate::nim_sum::nim_sum;

/// Every winning move in Nim, where the last object wins.
/// A move is the index of a heap, and the number of objects to take from it.
pub fn winning_moves(sizes: &[usize]) -> Vec<(usize, usize)> {
    let sum = nim_sum(sizes);
    let mut moves = Vec::new();
    // The last heap comes first.
    for step in 1..=sizes.len() {
        let heap = sizes.len() - step;
        if let Some(taken) = sizes[heap].checked_sub(sizes[heap] ^ sum) {
            if taken > 0 {
                moves.push((heap, taken));
            }
        }
    }
    moves
}
