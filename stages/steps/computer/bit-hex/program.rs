use std::time::Instant;

use my_nimm::bit_hex::BitHex;
use my_nimm::game::Game;
use my_nimm::player::Player;
use my_nimm::playout::playout;
use my_nimm::position::Position;
use rand::SeedableRng;
use rand::rngs::StdRng;

/// Plays random games for one second, and gives their number.
fn race<G: Game>(name: &str, game: &G) -> f64 {
    let mut rng = StdRng::seed_from_u64(1);
    let (mut playouts, mut red_wins) = (0, 0);
    let start = Instant::now();
    while start.elapsed().as_secs_f64() < 1.0 {
        playouts += 1;
        if playout(game, &mut rng) == Player::One {
            red_wins += 1;
        }
    }
    let share = 100 * red_wins / playouts;
    println!("{name}: {playouts} playouts a second, and Red won {share}%");
    playouts as f64
}

fn main() {
    let position = Position::start(7);
    let plain = race("Position", &position);
    let bits = race("BitHex", &BitHex::new(&position));
    println!("The bits were {:.1} times as fast.", bits / plain);
}
