use std::collections::HashSet;

/// The first of 0, 1, 2 and so on that is not among the numbers.
pub fn mex(numbers: &HashSet<usize>) -> usize {
    for candidate in 0..numbers.len() {
        if !numbers.contains(&candidate) {
            return candidate;
        }
    }
    // The set holds just the numbers below its length.
    numbers.len()
}

/// The Grundy value of each heap from 0 to `largest`, that one too.
pub fn values(takes: &[usize], largest: usize) -> Vec<usize> {
    let mut table = vec![0];
    while table.len() <= largest {
        let size = table.len();
        let mut reached = HashSet::new();
        for &take in takes {
            if let Some(left) = size.checked_sub(take) {
                reached.insert(table[left]);
            }
        }
        table.push(mex(&reached));
    }
    table
}
