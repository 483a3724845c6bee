//! A match between two GTP engines.

use anyhow::{Context, Result};
use nimm::game::Game;
use nimm::hex::solver::Solver;
use nimm::hex::{Cell, Color, Position};

use crate::engine::Engine;

/// The rules of a match.
#[derive(clap::Args)]
pub struct Contest {
    /// The other engine's command line
    peer: String,
    /// A GTP command that sets the other engine up (may be repeated)
    #[arg(long)]
    setup: Vec<String>,
    /// Our playouts for each move
    #[arg(long, default_value_t = 20_000)]
    playouts: u64,
    /// A command line to play in place of our own engine
    #[arg(long)]
    ours: Option<String>,
    /// The number of games; each opening is played twice, once from each side
    #[arg(long, default_value_t = 40)]
    games: usize,
    /// The side of the board
    #[arg(long, default_value_t = 11, value_parser = clap::value_parser!(u8).range(4..=19))]
    size: u8,
}

/// Red's first moves: down the left edge, then along the second row. Neither side is far ahead.
pub fn opening(size: usize, game: usize) -> Cell {
    let left_edge = (1..size).map(|row| Cell::new(0, row));
    let second_row = (1..size).map(|column| Cell::new(column, 1));
    let openings: Vec<Cell> = left_edge.chain(second_row).collect();
    openings[game / 2 % openings.len()]
}

/// MoHex often crashes once a game is decided, whoever has won. A crash is our win only if the
/// solver proves that the player to move has lost.
fn is_proved_lost(position: &Position) -> bool {
    let solution = Solver::new(1 << 26).solve(position, |progress| progress.positions < 10_000);
    solution.is_ok_and(|solution| solution.winner != position.to_move())
}

#[derive(Default)]
struct Tally {
    wins: usize,
    moves: usize,
    seconds: f64,
}

const NAMES: [&str; 2] = ["ours", "peer"];

impl Contest {
    /// Plays the games, and prints each of them and the totals.
    pub fn play(&self) -> Result<()> {
        let mut tallies = [Tally::default(), Tally::default()];
        for game in 0..self.games {
            let mut record = Vec::new();
            let winner = self.play_game(game, &mut tallies, &mut record)?;
            tallies[winner].wins += 1;
            let (red, winner, record) = (NAMES[game % 2], NAMES[winner], record.join(" "));
            println!("{:2}: Red {red}, winner {winner}: {record}", game + 1);
        }
        for (name, tally) in NAMES.iter().zip(tallies) {
            let Tally {
                wins,
                moves,
                seconds,
            } = tally;
            let each = seconds / moves.max(1) as f64;
            println!("{name}: {wins} wins, {seconds:.1} CPU seconds, {each:.3} a move");
        }
        Ok(())
    }

    /// Fresh engines for every game, so that a crash spoils no other.
    fn start_engines(&self, game: usize) -> Result<[Engine; 2]> {
        let hex = shlex::try_quote(env!("CARGO_BIN_EXE_hex"))?;
        let ours = format!(
            "{hex} gtp --threads 1 --seed {game} --playouts {}",
            self.playouts
        );
        let mut engines = [
            Engine::start(self.ours.as_ref().unwrap_or(&ours))?,
            Engine::start(&self.peer)?,
        ];
        for command in &self.setup {
            engines[1].ask(command)?;
        }
        for engine in &mut engines {
            engine.ask(&format!("boardsize {0} {0}", self.size))?;
            engine.ask("clear_board")?;
        }
        Ok(engines)
    }

    /// The winner of one game: 0 for us, 1 for the peer.
    fn play_game(
        &self,
        game: usize,
        tallies: &mut [Tally; 2],
        record: &mut Vec<String>,
    ) -> Result<usize> {
        let mut engines = self.start_engines(game)?;
        let first = opening(self.size.into(), game);
        let start = Position::start(self.size.into()).context("no such board")?;
        let mut position = start.after(first).ok().context("no such opening")?;
        record.push(first.to_string());
        engines[game % 2].ask(&format!("play black {first}"))?;

        let mut side = game % 2;
        let mut last_move = format!("play black {first}");
        while position.winner().is_none() {
            side = 1 - side;
            let color = if position.to_move() == Color::Red {
                "black"
            } else {
                "white"
            };
            let engine = &mut engines[side];
            let before = engine.cpu_seconds()?;
            engine.try_ask(&last_move)?;
            let reply = engine.try_ask(&format!("genmove {color}"))?;
            tallies[side].seconds += engine.cpu_seconds()? - before;
            tallies[side].moves += 1;

            record.push(reply.clone().unwrap_or("crash".into()));
            let Some(reply) = reply else {
                return Ok(usize::from(side == 0 || !is_proved_lost(&position)));
            };
            if reply == "resign" {
                return Ok(1 - side);
            }
            let next = reply
                .parse()
                .ok()
                .and_then(|cell| position.after(cell).ok());
            position = next.with_context(|| format!("{} played {reply}", NAMES[side]))?;
            last_move = format!("play {color} {reply}");
        }
        Ok(side)
    }
}
