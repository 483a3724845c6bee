/// The numbers, added in binary without carrying.
pub fn nim_sum(numbers: &[usize]) -> usize {
    let mut sum = 0;
    let mut left = numbers.len();
    while left > 0 {
        left -= 1;
        sum ^= numbers[left];
    }
    sum
}
