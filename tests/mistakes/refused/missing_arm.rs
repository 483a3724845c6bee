enum Light {
    Red,
    Yellow,
    Green,
}

fn seconds(light: Light) -> i64 {
    match light {
        Light::Red => 30,
        Light::Green => 25,
    }
}

fn main() {}
