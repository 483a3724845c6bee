//! What virtual connections can prove about a position, without a search.

use super::grid::{self, Grid, Spot};
use crate::hex::analysis::{Analysis, Analyzer, CellSet, Shape, Stones, Wide};

/// The most steps for one analysis, so that no slice of a search takes long.
const MOST_STEPS: u32 = 20_000;

/// How a position stands for the player to move.
pub enum Verdict {
    WinsWith(Spot),
    Loses,
    /// If any move wins, one of these does.
    MustPlay(Vec<Spot>),
}

/// An [`Analyzer`] for any size of board. The trait hides which type of `CellSet` it uses.
pub trait Tactics: Send + Sync {
    fn examine(&mut self, grid: &Grid) -> Verdict;

    /// A move that ends the game, if there is one.
    fn finishing_move(&self, grid: &Grid) -> Option<Spot>;
}

pub fn for_size(size: usize) -> Box<dyn Tactics> {
    match size {
        ..=11 => Box::new(Analyzer::<u128>::new(size)),
        _ => Box::new(Analyzer::<Wide>::new(size)),
    }
}

impl<S: CellSet + Send + Sync> Tactics for Analyzer<S> {
    fn examine(&mut self, grid: &Grid) -> Verdict {
        let stones = stones_of(grid);
        let mut steps = 0;
        let analysis = self.analyze(self.shape.fill_in(stones), &mut || {
            steps += 1;
            steps < MOST_STEPS
        });
        let shape = &self.shape;
        let spot = |cell| grid::spot(shape.cell(cell));
        match analysis {
            Analysis::Won { key, .. } => {
                // With no key every move wins, so choose one that brings the end nearer.
                let quickest = || {
                    let cells = shape.empty(stones).cells();
                    cells.min_by_key(|&cell| stones_needed(shape, stones.plus(S::single(cell))))
                };
                // On a full board there is no move to return.
                let winning = key.or_else(quickest).map(spot);
                winning.map_or(Verdict::MustPlay(Vec::new()), Verdict::WinsWith)
            }
            Analysis::Lost { .. } => Verdict::Loses,
            Analysis::Open { moves, .. } => {
                Verdict::MustPlay(moves.into_iter().map(spot).collect())
            }
        }
    }

    fn finishing_move(&self, grid: &Grid) -> Option<Spot> {
        let (shape, stones) = (&self.shape, stones_of::<S>(grid));
        let mut cells = shape.empty(stones).cells();
        let finishing = cells.find(|&cell| shape.is_joined(stones.plus(S::single(cell))))?;
        Some(grid::spot(shape.cell(finishing)))
    }
}

fn stones_of<S: CellSet>(grid: &Grid) -> Stones<S> {
    let set_of = |color| {
        let owned = grid
            .spots()
            .enumerate()
            .filter(|&(_, spot)| grid.stones[spot] == Some(color));
        owned.fold(S::EMPTY, |set, (cell, _)| set.with(cell))
    };
    let color = grid.to_move;
    Stones {
        color,
        ours: set_of(color),
        theirs: set_of(color.other()),
    }
}

/// How many more stones would join our edges, if the opponent made no moves.
fn stones_needed<S: CellSet>(shape: &Shape<S>, stones: Stones<S>) -> usize {
    let [first, second] = shape.edges(stones.color);
    let mut reached = shape.flood(first, stones.ours);
    for needed in 0..shape.all.len() {
        if reached.meets(second) {
            return needed;
        }
        reached = (reached | first | shape.around(reached)).without(stones.theirs);
        reached = shape.flood(reached, reached | stones.ours);
    }
    usize::MAX
}
