//! What each idea gains: every version plays the one before it, with equal time.

use anyhow::{Context, Result};
use nimm::game::{Game, flat_move, random_move, tree_move};
use nimm::hex::opponent::workshop::Skill;
use nimm::hex::opponent::{Level, Search};
use nimm::hex::{Cell, Position};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use crate::clock::timed;
use crate::contest::opening;

/// One version of the opponent.
#[derive(Clone, Copy, Debug)]
pub enum Version {
    Random,
    Flat,
    Tree,
    With(Skill),
    At(Level),
}

/// From the plainest to the strongest.
pub const IDEAS: [Version; 9] = [
    Version::Random,
    Version::Flat,
    Version::Tree,
    Version::With(Skill::Bitboards),
    Version::With(Skill::Rave),
    Version::With(Skill::Bridges),
    Version::With(Skill::Pivots),
    Version::With(Skill::Network),
    Version::With(Skill::Connections),
];

pub const LEVELS: [Version; 5] = [
    Version::Random,
    Version::At(Level::Beginner),
    Version::At(Level::Easy),
    Version::At(Level::Medium),
    Version::At(Level::Expert),
];

/// The playouts for a version that stops by itself, long before its time is up.
const MOST_PLAYOUTS: u32 = 128_000;

/// The rules of the ladder.
#[derive(clap::Args)]
pub struct Ladder {
    /// The games for each pair
    #[arg(long, default_value_t = 40)]
    games: usize,
    /// The side of the board
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u8).range(4..=19))]
    size: u8,
    /// The CPU time that a move on the empty board should take
    #[arg(long, default_value_t = 10)]
    milliseconds: u16,
}

struct Player {
    version: Version,
    playouts: u32,
    rng: StdRng,
    search: Option<Search>,
    seconds: f64,
}

impl Player {
    fn describe(&self) -> String {
        let (version, seconds) = (self.version, self.seconds);
        match self.playouts {
            MOST_PLAYOUTS => format!("{version:?} ({seconds:.1} s)"),
            playouts => format!("{version:?} ({playouts} playouts, {seconds:.1} s)"),
        }
    }

    fn choose(&mut self, position: &Position) -> Option<Cell> {
        let search = match (self.version, &mut self.search) {
            (Version::Random, _) => return random_move(position, &mut self.rng),
            (Version::Flat, _) => return flat_move(position, self.playouts, &mut self.rng),
            (Version::Tree, _) => return tree_move(position, self.playouts, &mut self.rng),
            (_, Some(search)) => {
                search.set_position(position);
                search
            }
            (Version::With(skill), none) => {
                none.insert(Search::with_skill(position, skill, self.rng.next_u64()))
            }
            (Version::At(level), none) => {
                none.insert(Search::new(position, level, self.rng.next_u64()))
            }
        };
        search.run(self.playouts.into());
        search.best_move()
    }
}

impl Ladder {
    /// Plays each version against the one before it, and prints a line for each pair.
    pub fn climb(&self, versions: &[Version]) -> Result<()> {
        let start = Position::start(self.size.into()).context("no such board")?;
        for (index, pair) in versions.windows(2).enumerate() {
            let mut players = [self.player(pair[0], &start)?, self.player(pair[1], &start)?];
            players[1].rng = StdRng::seed_from_u64(index as u64 + 1);
            let mut wins = 0;
            for game in 0..self.games {
                wins += play(&mut players, &start, game)?;
            }
            let [old, new] = players.map(|player| player.describe());
            println!("{new} won {wins} of {} against {old}", self.games);
        }
        Ok(())
    }

    /// A player with as many playouts as fit into the time for a move.
    fn player(&self, version: Version, start: &Position) -> Result<Player> {
        let rng = StdRng::seed_from_u64(0);
        let mut player = Player {
            version,
            playouts: 0,
            rng,
            search: None,
            seconds: 0.0,
        };
        for playouts in [500, 2_000, 8_000, 32_000, MOST_PLAYOUTS] {
            player.playouts = playouts;
            let (_, seconds) = timed(|| player.choose(start))?;
            player.search = None;
            if seconds >= 0.2 {
                let allowed = f64::from(self.milliseconds) / 1000.0;
                player.playouts = (f64::from(playouts) * allowed / seconds) as u32;
                break;
            }
        }
        Ok(player)
    }
}

/// Plays one game, and returns the index of its winner.
fn play(players: &mut [Player; 2], start: &Position, game: usize) -> Result<usize> {
    let first = opening(start.board().size(), game);
    let mut position = start.after(first).ok().context("no such opening")?;
    let mut side = game % 2;
    while position.winner().is_none() {
        side = 1 - side;
        let (chosen, seconds) = timed(|| players[side].choose(&position))?;
        players[side].seconds += seconds;
        let next = chosen.and_then(|cell| position.after(cell).ok());
        position = next.context("an illegal move")?;
    }
    Ok(side)
}
