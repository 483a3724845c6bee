use crate::cell::Cell;

/// Red moves first, and joins the top to the bottom. Blue joins the left to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    Red,
    Blue,
}

impl Color {
    pub fn other(self) -> Color {
        match self {
            Color::Red => Color::Blue,
            Color::Blue => Color::Red,
        }
    }
}

/// The stones on a board. It knows nothing of turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    // BEGIN SOLUTION: Write the fields of the board here.
    size: usize,
    /// One entry for each cell, row by row from the top.
    stones: Vec<Option<Color>>,
    // END SOLUTION
}

impl Board {
    /// An empty board with `size` columns and `size` rows.
    pub fn new(size: usize) -> Board {
        // BEGIN SOLUTION
        let stones = vec![None; size * size];
        Board { size, stones }
        // END SOLUTION
    }

    pub fn size(&self) -> usize {
        // BEGIN SOLUTION
        self.size
        // END SOLUTION
    }

    /// Whether the cell is on this board.
    pub fn contains(&self, cell: Cell) -> bool {
        // BEGIN SOLUTION
        cell.column < self.size && cell.row < self.size
        // END SOLUTION
    }

    /// The stone on a cell of this board, or `None` if the cell is empty.
    pub fn get(&self, cell: Cell) -> Option<Color> {
        // BEGIN SOLUTION
        self.stones[cell.row * self.size + cell.column]
        // END SOLUTION
    }

    /// Puts a stone on a cell of this board, in the place of whatever was there.
    pub fn set(&mut self, cell: Cell, color: Color) {
        // BEGIN SOLUTION
        self.stones[cell.row * self.size + cell.column] = Some(color);
        // END SOLUTION
    }
}
