/// Looks for two equal windows of `width` values.
/// Gives the index at which the first one starts, and how much later the second one starts.
pub fn find_period(values: &[usize], width: usize) -> Option<(usize, usize)> {
    // BEGIN SOLUTION
    for (later, window) in values.windows(width).enumerate() {
        let start = values.windows(width).position(|other| other == window)?;
        if start < later {
            return Some((start, later - start));
        }
    }
    None
    // END SOLUTION
}

/// The value of a heap of any size, if the values repeat with this `period` from `start` on.
/// `values` has at least `start + period` entries.
pub fn value_of(size: usize, values: &[usize], start: usize, period: usize) -> usize {
    // BEGIN SOLUTION
    if size < start {
        values[size]
    } else {
        values[start + (size - start) % period]
    }
    // END SOLUTION
}
