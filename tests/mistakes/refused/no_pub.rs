mod shop {
    fn price(apples: i64) -> i64 {
        apples * 3
    }
}

fn main() {
    let total = shop::price(4);
    println!("{total}");
}
