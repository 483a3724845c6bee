fn main() {
    let floor = 3;
    let door = "B" + floor;
    println!("{door}");
}
