use rand::SeedableRng;
use rand::rngs::StdRng;

use my_nimm::cell::Cell;
use my_nimm::flat::{flat_move, wins_after};
use my_nimm::game::Game;
use my_nimm::picture::picture;
use my_nimm::pile::Pile;
use my_nimm::player::Player;
use my_nimm::position::Position;
use my_nimm::tree::{count_visits, most_visited};

const SEED: u64 = 1;
/// The playouts that each side may use for one turn of the match.
const PLAYOUTS: u32 = 1000;
const GAMES: u32 = 100;

/// Shows how both methods spend 20,000 playouts on a position with ten moves.
fn compare(rng: &mut StdRng) {
    let mut game = Position::start(4);
    for (column, row) in [(2, 0), (2, 1), (3, 0), (3, 1), (2, 2), (3, 2)] {
        game = game.child(Cell::new(column, row));
    }
    println!("{}\n", picture(&game.board));
    println!("Red's move   Flat: wins in 2000   Tree: visits");
    let counts = count_visits(&game, 20_000, rng);
    for (index, &cell) in game.legal_moves().iter().enumerate() {
        let wins = wins_after(&game, cell, 2000, rng);
        println!("{cell}{wins:>29}{:>15}", counts[index]);
    }
}

/// Plays one game of Nimm, the tree against flat Monte Carlo, and gives its winner.
fn play(tree: Player, rng: &mut StdRng) -> Player {
    let mut game = Pile::new(20);
    loop {
        if let Some(winner) = game.outcome() {
            return winner;
        }
        let chosen = if game.mover() == tree {
            most_visited(&game, &count_visits(&game, PLAYOUTS, rng))
        } else {
            flat_move(&game, PLAYOUTS / game.legal_moves().len() as u32, rng)
        };
        game = game.child(chosen.expect("This game is not over yet"));
    }
}

fn main() {
    let mut rng = StdRng::seed_from_u64(SEED);
    compare(&mut rng);

    // The two sides take turns to begin.
    let mut tree = Player::One;
    let mut wins = 0;
    for _ in 0..GAMES {
        if play(tree, &mut rng) == tree {
            wins += 1;
        }
        tree = tree.other();
    }
    println!("\nThe tree won {wins} of {GAMES} games of Nimm against flat Monte Carlo.");
}
