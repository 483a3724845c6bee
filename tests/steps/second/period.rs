/// Looks for two equal windows of `width` values.
/// Gives the index at which the first one starts, and how much later the second one starts.
pub fn find_period(values: &[usize], width: usize) -> Option<(usize, usize)> {
    // Keeps the last pair that it meets.
    let mut found = None;
    for (start, early) in values.windows(width).enumerate() {
        for (later, late) in values.windows(width).enumerate() {
            if later > start && early == late {
                found = Some((start, later - start));
            }
        }
    }
    found
}

/// The value of a heap of any size, if the values repeat with this `period` from `start` on.
/// `values` has at least `start + period` entries.
pub fn value_of(size: usize, values: &[usize], start: usize, period: usize) -> usize {
    match size.checked_sub(start) {
        Some(beyond) => values[start + beyond % period],
        None => values[size],
    }
}
