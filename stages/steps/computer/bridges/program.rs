use rand::SeedableRng;
use rand::rngs::StdRng;

use my_nimm::bit_hex::BitHex;
use my_nimm::bridges::Careful;
use my_nimm::game::Game;
use my_nimm::player::Player;
use my_nimm::position::Position;
use my_nimm::tree::{count_visits, most_visited};

const SEED: u64 = 1;
const VISITS: u32 = 500;
const GAMES: u32 = 100;

/// Plays one game on 6×6, in which only this player thinks about bridges. Gives the winner.
fn play(careful: Player, rng: &mut StdRng) -> Player {
    let mut game = BitHex::new(&Position::start(6));
    loop {
        if let Some(winner) = game.outcome() {
            return winner;
        }
        let chosen = if game.mover() == careful {
            let game = Careful::new(game);
            most_visited(&game, &count_visits(&game, VISITS, rng))
        } else {
            most_visited(&game, &count_visits(&game, VISITS, rng))
        };
        game = game.child(chosen.expect("This game is not over yet"));
    }
}

fn main() {
    let mut rng = StdRng::seed_from_u64(SEED);
    // The two sides take turns to begin.
    let mut careful = Player::One;
    let mut wins = 0;
    for _ in 0..GAMES {
        if play(careful, &mut rng) == careful {
            wins += 1;
        }
        careful = careful.other();
    }
    println!("The tree that saves bridges won {wins} of {GAMES} games.");
}
