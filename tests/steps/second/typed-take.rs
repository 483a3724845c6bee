use crate::heaps::{Heaps, Take};

/// The legal move in a line such as "2 3": from the second heap, take three.
/// People count the heaps from 1, and a `Take` counts them from 0.
pub fn typed_take(line: &str, heaps: &Heaps) -> Option<Take> {
    let mut numbers = Vec::new();
    for word in line.split_whitespace() {
        let number: usize = word.parse().ok()?;
        numbers.push(number);
    }
    for (heap, taken) in heaps.moves() {
        if numbers == vec![heap + 1, taken] {
            return Some((heap, taken));
        }
    }
    None
}
