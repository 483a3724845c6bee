enum Coin {
    Heads,
    Tails,
}

fn main() {
    let coin = Coin::Heads;
    println!("{coin}");
}
