use std::collections::HashSet;

/// The first of 0, 1, 2 and so on that is not among the numbers.
pub fn mex(numbers: &HashSet<usize>) -> usize {
    // BEGIN SOLUTION
    let mut missing = 0;
    while numbers.contains(&missing) {
        missing += 1;
    }
    missing
    // END SOLUTION
}

/// The Grundy value of each heap from 0 to `largest`, that one too.
pub fn values(takes: &[usize], largest: usize) -> Vec<usize> {
    // BEGIN SOLUTION
    let mut table = Vec::new();
    for size in 0..=largest {
        let mut reached = HashSet::new();
        for &taken in takes {
            if taken <= size {
                reached.insert(table[size - taken]);
            }
        }
        table.push(mex(&reached));
    }
    table
    // END SOLUTION
}
