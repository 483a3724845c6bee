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
    /// One list for each column, from the top down.
    columns: Vec<Vec<Option<Color>>>,
}

impl Board {
    /// An empty board with `size` columns and `size` rows.
    pub fn new(size: usize) -> Board {
        Board {
            columns: vec![vec![None; size]; size],
        }
    }

    pub fn size(&self) -> usize {
        self.columns.len()
    }

    /// Whether the cell is on this board.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.column < self.size() && cell.row < self.size()
    }

    /// The stone on a cell of this board, or `None` if the cell is empty.
    pub fn get(&self, cell: Cell) -> Option<Color> {
        self.columns[cell.column][cell.row]
    }

    /// Puts a stone on a cell of this board, in the place of whatever was there.
    pub fn set(&mut self, cell: Cell, color: Color) {
        self.columns[cell.column][cell.row] = Some(color);
    }
}
