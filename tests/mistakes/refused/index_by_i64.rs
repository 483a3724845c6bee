fn main() {
    let days = vec![31, 28, 31, 30];
    let month: i64 = 2;
    println!("{}", days[month - 1]);
}
