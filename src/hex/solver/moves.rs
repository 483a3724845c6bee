//! From proofs to winning moves.

use super::monitor::Monitor;
use super::node::Proof;
use super::search::Search;
use super::solution::{Solution, Unknown};
use crate::hex::Position;
use crate::hex::analysis::{CellSet, Stones};

/// How many of the winning moves to find.
#[derive(Clone, Copy, Debug)]
pub(super) enum Wanted {
    One,
    All,
}

impl<S: CellSet> Search<S> {
    /// Solves a game that is not over.
    pub fn solve(
        &mut self,
        position: &Position,
        wanted: Wanted,
        monitor: &mut Monitor,
    ) -> Result<Solution, Unknown> {
        let stones = Stones::of(position);
        let moves = match wanted {
            Wanted::One => self.one_winning_move(stones, monitor)?,
            Wanted::All => self.all_winning_moves(stones, monitor)?,
        };
        let mover = stones.color;
        Ok(Solution {
            winner: if moves.is_empty() {
                mover.other()
            } else {
                mover
            },
            winning_moves: moves.cells().map(|cell| self.shape().cell(cell)).collect(),
        })
    }

    fn one_winning_move(&mut self, stones: Stones<S>, monitor: &mut Monitor) -> Result<S, Unknown> {
        let shape = self.shape();
        let empty = shape.empty(stones);
        let [first, second] = shape.edges(stones.color).map(|edge| {
            let joined = shape.flood(edge, stones.ours);
            edge | shape.around(joined)
        });
        if let Some(ends_the_game) = (first & second & empty).cells().next() {
            return Ok(S::single(ends_the_game));
        }
        Ok(match self.prove(stones, monitor)? {
            Proof::Lost { .. } => S::EMPTY,
            Proof::Won { key: Some(key), .. } => S::single(key),
            Proof::Won { key: None, carrier } => {
                // Every move wins; one that the proof needs also brings the end nearer.
                let needed = self.shape().shrink(stones.flipped(), carrier);
                S::single(if needed.is_empty() { empty } else { needed }.lowest())
            }
        })
    }

    // ANCHOR: all
    /// Tries every empty cell, since a move that the search would skip as inferior may still win.
    fn all_winning_moves(
        &mut self,
        stones: Stones<S>,
        monitor: &mut Monitor,
    ) -> Result<S, Unknown> {
        // Rotating the board by 180° takes cell `i` to cell `last - i`.
        let last = self.shape().neighbours.len() - 1;
        let turned = |set: S| set.cells().map(|cell| last - cell).fold(S::EMPTY, S::with);
        let symmetric =
            turned(stones.ours) == stones.ours && turned(stones.theirs) == stones.theirs;
        let with_symmetric = |set: S| if symmetric { set | turned(set) } else { set };

        let mut unsettled = self.shape().empty(stones);
        let mut winning = S::EMPTY;
        monitor.progress.moves = unsettled.len();
        while !unsettled.is_empty() {
            let cell = S::single(unsettled.lowest());
            let settled = match self.prove(stones.plus(cell).flipped(), monitor)? {
                Proof::Lost { .. } => {
                    winning = winning | with_symmetric(cell);
                    cell
                }
                // The same reply beats every move outside its carrier.
                Proof::Won { carrier, .. } => unsettled.without(carrier),
            };
            unsettled = unsettled.without(with_symmetric(settled));
            monitor.progress.moves_settled = monitor.progress.moves - unsettled.len();
            monitor.report()?;
        }
        Ok(winning)
    }
    // ANCHOR_END: all
}
