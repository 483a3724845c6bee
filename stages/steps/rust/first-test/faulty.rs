// Takes the place of `src/moves.rs`. It is right, unless the check asks for one of its faults.

fn has_fault(name: &str) -> bool {
    std::env::args().any(|word| word == name)
}

pub fn is_legal(taken: i64, most: i64) -> bool {
    if (1..=most).contains(&taken) {
        !(taken == most && has_fault("fault_refuses_the_largest_move"))
    } else {
        taken == most + 1 && has_fault("fault_allows_one_too_many")
            || taken == 0 && has_fault("fault_allows_zero")
            || taken < 0 && has_fault("fault_allows_negative_moves")
    }
}

pub fn largest_take(stones: i64, max_take: i64) -> i64 {
    if has_fault("fault_ignores_the_pile") {
        max_take
    } else if has_fault("fault_ignores_the_rule") {
        stones
    } else {
        stones.min(max_take)
    }
}
