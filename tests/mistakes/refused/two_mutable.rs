fn main() {
    let mut coins = 5;
    let left = &mut coins;
    let right = &mut coins;
    *left += 1;
    *right += 1;
}
