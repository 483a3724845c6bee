//! The solver's CPU time, beside that of another solver on the same positions. Linux only.
//!
//! `cargo bench --bench hex_solver -- --peer PATH/TO/mohex 6 7`

#[path = "../shared/clock.rs"]
mod clock;
#[path = "../shared/engine.rs"]
mod engine;
mod peer;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use nimm::game::{Game, Search, random_move};
use nimm::hex::solver::{Progress, Solver};
use nimm::hex::{Color, Position};
use rand::SeedableRng;
use rand::rngs::StdRng;

/// Solves every distinct opening of each size of board, on one thread.
#[derive(Parser)]
struct Options {
    /// The sizes of board.
    #[arg(default_values_t = [5, 6], value_parser = clap::value_parser!(u8).range(1..=19))]
    sizes: Vec<u8>,
    /// The command that starts a GTP solver which knows `dfpn-solve-state`.
    #[arg(long)]
    peer: Option<String>,
    /// Time the plain search too. It needs far too long above size 4.
    #[arg(long)]
    plain: bool,
    /// Instead of the openings, solve positions after this many seeded random moves.
    #[arg(long)]
    stones: Option<usize>,
    /// How many random positions.
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    for size in options.sizes.iter().map(|&size| usize::from(size)) {
        let start = Position::start(size).context("no such board")?;
        let positions = match options.stones {
            Some(stones) => random_positions(&start, stones, options.count),
            None => openings(&start),
        };
        println!("{size}×{size}, {} to solve", positions.len());
        compare(size, &positions, &options)?;
    }
    Ok(())
}

/// Rotating the board by 180° changes nothing, so the first half of the cells is enough.
fn openings(start: &Position) -> Vec<Position> {
    let moves = start.moves();
    let distinct = &moves[..moves.len().div_ceil(2)];
    distinct
        .iter()
        .filter_map(|&cell| start.after(cell).ok())
        .collect()
}

/// The games among `count` random ones that are still open after this many moves.
fn random_positions(start: &Position, stones: usize, count: usize) -> Vec<Position> {
    let mut rng = StdRng::seed_from_u64(1);
    let mut play = |position: Position, _| position.after(random_move(&position, &mut rng)?).ok();
    let games = (0..count).filter_map(|_| (0..stones).try_fold(start.clone(), &mut play));
    games.filter(|game| game.winner().is_none()).collect()
}

/// Each solver starts afresh, and keeps its table from one position to the next.
fn compare(size: usize, positions: &[Position], options: &Options) -> Result<()> {
    let mut solver = Solver::new(1 << 30);
    let mut analysed = 0;
    let (winners, ours) = time(positions, |position| {
        let mut last = Progress::default();
        let solution = solver.solve(position, |progress| {
            last = progress;
            true
        })?;
        analysed += last.positions;
        Ok(solution.winner)
    })?;
    println!("  nimm  {ours:8.2} s  {analysed} positions analysed");

    let report = |name: &str, (found, seconds): (Vec<Color>, f64)| {
        for (index, position) in positions.iter().enumerate() {
            ensure!(
                found[index] == winners[index],
                "{name} disagrees on {position:?}"
            );
        }
        print!("  {name:5} {seconds:8.2} s  the same winners");
        if ours.min(seconds) >= 5.0 / clock::TICKS_A_SECOND {
            print!(", in {:.1} times as long", seconds / ours);
        }
        println!();
        Ok(())
    };
    if options.plain {
        let mut plain = Search::default();
        let solve = |position: &Position| Ok(plain.winner(position).into());
        report("plain", time(positions, solve)?)?;
    }
    if let Some(command) = &options.peer {
        report("peer", peer::solve_all(command, size, positions)?)?;
    }
    Ok(())
}

/// The winners, and the CPU seconds that this process took to find them.
fn time(
    positions: &[Position],
    solve: impl FnMut(&Position) -> Result<Color>,
) -> Result<(Vec<Color>, f64)> {
    let (winners, seconds) = clock::timed(|| positions.iter().map(solve).collect::<Result<_>>())?;
    Ok((winners?, seconds))
}
