//! The stones on a board, and who has joined their edges.

use std::collections::VecDeque;

use super::{Cell, MAX_SIZE};

/// The colour of a stone, or of the player who owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// Moves first, and joins top to bottom.
    Red,
    /// Moves second, and joins left to right.
    Blue,
}

impl Color {
    /// The opponent's colour.
    pub fn other(self) -> Color {
        match self {
            Color::Red => Color::Blue,
            Color::Blue => Color::Red,
        }
    }

    /// How far a cell lies from this colour's first edge: the top for Red, the left for Blue.
    fn progress(self, cell: Cell) -> usize {
        match self {
            Color::Red => cell.row,
            Color::Blue => cell.column,
        }
    }
}

/// A rhombus of cells with any stones on it. It knows nothing of turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: usize,
    stones: Vec<Option<Color>>,
}

impl Board {
    /// An empty board, or `None` unless the size is from 1 to [`MAX_SIZE`].
    pub fn new(size: usize) -> Option<Board> {
        (1..=MAX_SIZE).contains(&size).then(|| Board {
            size,
            stones: vec![None; size * size],
        })
    }

    /// The number of cells along a side.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether the cell is on this board.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.column < self.size && cell.row < self.size
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        (0..size * size).map(move |index| Cell::new(index % size, index / size))
    }

    /// Every cell without a stone, in reading order.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.stone(cell).is_none())
    }

    /// The stone on a cell: `None` if the cell is empty or off the board.
    pub fn stone(&self, cell: Cell) -> Option<Color> {
        if self.contains(cell) {
            self.stones[self.index(cell)]
        } else {
            None
        }
    }

    /// Puts a stone on a cell, or with `None` clears it.
    ///
    /// # Panics
    ///
    /// If the cell is off the board.
    pub fn set(&mut self, cell: Cell, stone: Option<Color>) {
        assert!(self.contains(cell), "{cell} is off the board");
        let index = self.index(cell);
        self.stones[index] = stone;
    }

    /// The board reflected in its long diagonal, with every stone's colour changed.
    pub fn mirrored(&self) -> Board {
        let mut image = self.clone();
        for cell in self.cells() {
            image.set(cell.mirrored(), self.stone(cell).map(Color::other));
        }
        image
    }

    /// A shortest chain of this colour's stones from its first edge to its second, if any.
    pub fn chain(&self, color: Color) -> Option<Vec<Cell>> {
        let is_ours = |cell: &Cell| self.stone(*cell) == Some(color);
        let on_first_edge = |cell: &Cell| color.progress(*cell) == 0;

        // Spread out from the first edge, and note where each cell was reached from.
        let mut queue: VecDeque<Cell> =
            self.cells().filter(on_first_edge).filter(is_ours).collect();
        let mut reached_from = vec![None; self.stones.len()];
        while let Some(cell) = queue.pop_front() {
            if color.progress(cell) == self.size - 1 {
                let way_back = std::iter::successors(Some(cell), |&c| reached_from[self.index(c)]);
                let mut chain: Vec<Cell> = way_back.collect();
                chain.reverse();
                return Some(chain);
            }
            for next in cell.neighbours(self.size).filter(is_ours) {
                if !on_first_edge(&next) && reached_from[self.index(next)].is_none() {
                    reached_from[self.index(next)] = Some(cell);
                    queue.push_back(next);
                }
            }
        }
        None
    }

    /// The colour that has joined its two edges, if any.
    pub fn winner(&self) -> Option<Color> {
        [Color::Red, Color::Blue]
            .into_iter()
            .find(|&color| self.chain(color).is_some())
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.size + cell.column
    }
}
