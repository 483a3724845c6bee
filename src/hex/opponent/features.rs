//! The network's inputs. A feature, such as "our stone is two cells to the left", has one row of
//! weights. A cell's vector is the sum of the rows of its features.

use super::grid::{self, Grid, Spot};
use crate::hex::{Cell, Color};

/// A cell sees the stones up to this many steps away.
const RADIUS: usize = 3;
const SPAN: usize = 2 * RADIUS + 1;
const WINDOW: usize = SPAN * SPAN;
/// A cell knows its distance from each edge, up to this one.
const MAX_DISTANCE: usize = 5;

// Where each group of rows starts. "Our" means the player to move.
const OUR_STONE: usize = 0;
const THEIR_STONE: usize = OUR_STONE + WINDOW;
const THEIR_LAST_MOVE: usize = THEIR_STONE + WINDOW;
const OUR_LAST_MOVE: usize = THEIR_LAST_MOVE + WINDOW;
const EDGES: usize = OUR_LAST_MOVE + WINDOW;
pub const FEATURE_ROWS: usize = EDGES + 4 * (MAX_DISTANCE + 1);

/// A callback `(cell, row, length)`. It means: `length` cells, starting at `cell`, get one row of
/// weights each, starting at `row`.
pub trait AddRows: FnMut(usize, usize, usize) {}
impl<F: FnMut(usize, usize, usize)> AddRows for F {}

/// Finds each cell's features, for one player to move. Blue sees the board mirrored, so one network
/// serves both colours.
#[derive(Clone, Copy)]
pub struct Features {
    pub size: usize,
    pub mover: Color,
}

impl Features {
    pub fn of(grid: &Grid) -> Features {
        Features {
            size: grid.size,
            mover: grid.to_move,
        }
    }

    fn seen(self, spot: Spot) -> Cell {
        match self.mover {
            Color::Red => grid::cell(spot),
            Color::Blue => grid::cell(spot).mirrored(),
        }
    }

    /// Where a spot's vector is, in a list of one vector for each cell.
    pub fn index(self, spot: Spot) -> usize {
        let cell = self.seen(spot);
        cell.row * self.size + cell.column
    }

    /// The features of the edges and of all the stones.
    pub fn board(self, grid: &Grid, add_rows: &mut impl AddRows) {
        let last = self.size - 1;
        for index in 0..self.size * self.size {
            let (row, column) = (index / self.size, index % self.size);
            for (edge, distance) in [row, last - row, column, last - column]
                .into_iter()
                .enumerate()
            {
                add_rows(
                    index,
                    EDGES + edge * (MAX_DISTANCE + 1) + distance.min(MAX_DISTANCE),
                    1,
                );
            }
            self.stone(grid, grid::spot(Cell::new(column, row)), add_rows);
        }
    }

    /// The features of the stone on a spot, if there is one.
    pub fn stone(self, grid: &Grid, spot: Spot, add_rows: &mut impl AddRows) {
        if let Some(color) = grid.stones[spot] {
            let group = if color == self.mover {
                OUR_STONE
            } else {
                THEIR_STONE
            };
            self.window(spot, group, add_rows);
        }
    }

    /// The features of each player's last move.
    pub fn last_moves(self, grid: &Grid, add_rows: &mut impl AddRows) {
        for (&spot, group) in grid
            .history
            .iter()
            .rev()
            .zip([THEIR_LAST_MOVE, OUR_LAST_MOVE])
        {
            self.window(spot, group, add_rows);
        }
    }

    /// Gives each cell within `RADIUS` of a spot its row of the group, by where the cell lies.
    fn window(self, spot: Spot, group: usize, add_rows: &mut impl AddRows) {
        let centre = self.seen(spot);
        for row in centre.row.saturating_sub(RADIUS)..self.size.min(centre.row + RADIUS + 1) {
            let down = row + RADIUS - centre.row;
            let first = (centre.column + RADIUS.saturating_sub(down)).saturating_sub(RADIUS);
            let end = self
                .size
                .min(centre.column + RADIUS + 1 - down.saturating_sub(RADIUS));
            let across = first + RADIUS - centre.column;
            add_rows(
                row * self.size + first,
                group + down * SPAN + across,
                end - first,
            );
        }
    }
}
