//! A cell of the board, and its name.

use std::fmt;
use std::str::FromStr;

use super::MAX_SIZE;
use crate::fold_case;

/// A cell, counted from 0 at the top left. Cells sort in reading order.
///
/// ```
/// use nimm::hex::Cell;
///
/// assert_eq!("C2".parse(), Ok(Cell::new(2, 1)));
/// assert_eq!(Cell::new(2, 1).to_string(), "c2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows above this one.
    pub row: usize,
    /// Columns to the left of this one.
    pub column: usize,
}

impl Cell {
    /// The cell in this column and row.
    pub const fn new(column: usize, row: usize) -> Cell {
        Cell { row, column }
    }

    /// The reflection in the long diagonal, which exchanges Red's edges with Blue's.
    pub fn mirrored(self) -> Cell {
        Cell::new(self.row, self.column)
    }

    /// The cells that touch this one on a board of this size, clockwise from the right.
    pub fn neighbours(self, size: usize) -> impl Iterator<Item = Cell> {
        const STEPS: [(isize, isize); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];
        STEPS.into_iter().filter_map(move |(across, down)| {
            let column = self.column.checked_add_signed(across)?;
            let row = self.row.checked_add_signed(down)?;
            (column < size && row < size).then_some(Cell::new(column, row))
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = ('a'..='z').nth(self.column).unwrap_or('?');
        f.pad(&format!("{letter}{}", self.row + 1))
    }
}

/// The text names no cell of even the largest board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotACell;

impl fmt::Display for NotACell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a cell is a column letter and a row number, like c2")
    }
}

impl std::error::Error for NotACell {}

impl FromStr for Cell {
    type Err = NotACell;

    fn from_str(text: &str) -> Result<Cell, NotACell> {
        // A Turkish keyboard has `ı` where others have `i`, so `ı3` and `İ3` mean `i3`.
        let text = fold_case(text.trim());
        let mut characters = text.chars();
        let letter = characters.next().ok_or(NotACell)?;
        let column = ('a'..).take(MAX_SIZE).position(|known| known == letter);
        let digits = characters.as_str();
        match (column, digits.parse::<usize>()) {
            (Some(column), Ok(row @ 1..=MAX_SIZE)) if !digits.starts_with('+') => {
                Ok(Cell::new(column, row - 1))
            }
            _ => Err(NotACell),
        }
    }
}
