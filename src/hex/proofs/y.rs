//! The game of Y, whose boards shrink to a single cell without a change of winner.
//!
//! ```
//! use nimm::hex::Color;
//! use nimm::hex::proofs::y::Triangle;
//!
//! // A red top row touches all three sides.
//! let triangle = Triangle::new(4, |cell| if cell.row == 0 { Color::Red } else { Color::Blue });
//! assert!(triangle.has_y(Color::Red));
//! assert!(triangle.reduced().unwrap().has_y(Color::Red));
//! ```

use std::collections::{BTreeMap, BTreeSet};

use crate::hex::{Board, Cell, Color};

/// A full board of Y: the cells whose column and row add up to less than its side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Triangle {
    side: usize,
    stones: BTreeMap<Cell, Color>,
}

impl Triangle {
    /// The triangle with this side, each cell coloured by `stone`.
    pub fn new(side: usize, mut stone: impl FnMut(Cell) -> Color) -> Triangle {
        let row = |row| (0..side - row).map(move |column| Cell::new(column, row));
        let cells = (0..side).flat_map(row);
        let stones = cells.map(|cell| (cell, stone(cell))).collect();
        Triangle { side, stones }
    }

    /// A full Hex board with red stones below it and blue stones to its right, or `None` if a
    /// cell is empty. A colour has a Y here exactly when it has a chain there.
    pub fn around(board: &Board) -> Option<Triangle> {
        let size = board.size();
        let stone = |cell: Cell| match board.stone(cell) {
            Some(color) => color,
            None if cell.row >= size => Color::Red,
            None => Color::Blue,
        };
        let is_full = board.empty_cells().next().is_none();
        is_full.then(|| Triangle::new(2 * size, stone))
    }

    /// The number of cells along a side.
    pub fn side(&self) -> usize {
        self.side
    }

    /// Every cell with its stone, in reading order.
    pub fn stones(&self) -> impl Iterator<Item = (Cell, Color)> {
        self.stones.iter().map(|(&cell, &color)| (cell, color))
    }

    /// The triangle one smaller, by majorities of three. `None` once a single cell is left.
    pub fn reduced(&self) -> Option<Triangle> {
        let majority = |cell: Cell| {
            let here = self.stones[&cell];
            let right = self.stones[&Cell::new(cell.column + 1, cell.row)];
            let below = self.stones[&Cell::new(cell.column, cell.row + 1)];
            // If these two differ, the third decides the majority.
            if here == right { here } else { below }
        };
        (self.side > 1).then(|| Triangle::new(self.side - 1, majority))
    }

    /// Whether some connected stones of this colour lie on all three sides.
    pub fn has_y(&self, color: Color) -> bool {
        let ours = self.stones().filter(|&(_, stone)| stone == color);
        let mut unvisited: BTreeSet<Cell> = ours.map(|(cell, _)| cell).collect();
        while let Some(first) = unvisited.pop_first() {
            let (mut top, mut left, mut slant) = (false, false, false);
            let mut to_visit = vec![first];
            while let Some(cell) = to_visit.pop() {
                top |= cell.row == 0;
                left |= cell.column == 0;
                slant |= cell.row + cell.column == self.side - 1;
                let neighbours = cell.neighbours(self.side);
                to_visit.extend(neighbours.filter(|next| unvisited.remove(next)));
            }
            if top && left && slant {
                return true;
            }
        }
        false
    }
}
