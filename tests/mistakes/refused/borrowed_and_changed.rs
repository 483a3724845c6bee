fn main() {
    let mut word = format!("Nimm");
    let before = &word;
    word.clear();
    println!("{before}");
}
