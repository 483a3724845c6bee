fn main() {
    let mine = format!("Nimm");
    let yours = mine;
    println!("{mine} {yours}");
}
