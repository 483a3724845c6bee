pub fn is_legal(taken: i64) -> bool {
    taken == 1 || taken == 2
}
