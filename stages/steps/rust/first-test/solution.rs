use my_nimm::moves::{is_legal, largest_take};

#[test]
fn one_stone_is_legal() {
    assert!(is_legal(1, 2));
}

// BEGIN SOLUTION: Write your tests here.
#[test]
fn the_largest_move_is_legal() {
    assert!(is_legal(2, 2));
}

#[test]
fn one_more_than_the_largest_move_is_refused() {
    assert!(!is_legal(3, 2));
}

#[test]
fn less_than_one_is_refused() {
    assert!(!is_legal(0, 2));
    assert!(!is_legal(-1, 2));
}

#[test]
fn the_largest_take_is_the_smaller_number() {
    assert_eq!(largest_take(20, 2), 2);
    assert_eq!(largest_take(1, 2), 1);
}
// END SOLUTION
