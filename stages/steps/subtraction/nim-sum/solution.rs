/// The numbers, added in binary without carrying.
pub fn nim_sum(numbers: &[usize]) -> usize {
    // BEGIN SOLUTION
    let mut sum = 0;
    for &number in numbers {
        sum ^= number;
    }
    sum
    // END SOLUTION
}
