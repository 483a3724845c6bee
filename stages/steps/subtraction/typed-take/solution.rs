use crate::heaps::{Heaps, Take};

/// The legal move in a line such as "2 3": from the second heap, take three.
/// People count the heaps from 1, and a `Take` counts them from 0.
pub fn typed_take(line: &str, heaps: &Heaps) -> Option<Take> {
    // BEGIN SOLUTION
    let words: Vec<&str> = line.split_whitespace().collect();
    if words.len() != 2 {
        return None;
    }
    let number: usize = words[0].parse().ok()?;
    let taken: usize = words[1].parse().ok()?;
    if number >= 1 && heaps.moves().contains(&(number - 1, taken)) {
        Some((number - 1, taken))
    } else {
        None
    }
    // END SOLUTION
}
