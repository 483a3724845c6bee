use rand::SeedableRng;
use rand::rngs::StdRng;

use my_nimm::flat::{flat_move, wins_after};
use my_nimm::game::Game;
use my_nimm::player::Player;
use my_nimm::playout::random_move;
use my_nimm::position::Position;
use my_nimm::stones::cells;

const SEED: u64 = 1;
const SIZE: usize = 5;
/// The playouts that each move gets in the match.
const PLAYOUTS: u32 = 10;
const GAMES: u32 = 40;

/// Plays one game of flat Monte Carlo against random moves, and gives its winner.
fn play(flat: Player, rng: &mut StdRng) -> Player {
    let mut game = Position::start(SIZE);
    loop {
        if let Some(winner) = game.outcome() {
            return winner;
        }
        let chosen = if game.mover() == flat {
            flat_move(&game, PLAYOUTS, rng).expect("This game is not over yet")
        } else {
            random_move(&game, rng)
        };
        game = game.child(chosen);
    }
}

fn main() {
    let mut rng = StdRng::seed_from_u64(SEED);

    println!("Red's wins in 1000 playouts, after each first move:");
    for cell in cells(SIZE) {
        if cell.column == 0 {
            print!("\n{}", "   ".repeat(cell.row));
        }
        let wins = wins_after(&Position::start(SIZE), cell, 1000, &mut rng);
        print!("{wins:>6}");
    }

    // The two sides take turns to begin.
    let mut flat = Player::One;
    let mut wins = 0;
    for _ in 0..GAMES {
        if play(flat, &mut rng) == flat {
            wins += 1;
        }
        flat = flat.other();
    }
    println!("\n\nFlat Monte Carlo won {wins} of {GAMES} games against random moves.");
}
