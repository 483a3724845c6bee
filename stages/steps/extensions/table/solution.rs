use crate::flags::Rules;
use crate::moves::largest_take;

/// A move that leaves a pile which is good to leave, if there is such a move.
/// `good[n]` says whether a pile of `n` stones is good to leave.
pub fn winning_take(stones: i64, max_take: i64, good: &[bool]) -> Option<i64> {
    // BEGIN SOLUTION
    for taken in 1..=largest_take(stones, max_take) {
        let left = (stones - taken) as usize;
        if good[left] {
            return Some(taken);
        }
    }
    None
    // END SOLUTION
}

/// For each pile from 0 to `rules.stones`: can the player who leaves it force a win?
pub fn good_to_leave(rules: &Rules) -> Vec<bool> {
    // BEGIN SOLUTION
    let mut good = vec![rules.last_wins];
    for stones in 1..=rules.stones {
        let mover_wins = winning_take(stones, rules.max_take, &good).is_some();
        if rules.go_again && stones % 3 == 0 {
            good.push(mover_wins);
        } else {
            good.push(!mover_wins);
        }
    }
    good
    // END SOLUTION
}
