use std::fmt;
use std::str::FromStr;

/// The names of the columns, from the left.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// A cell of the board. Both numbers count from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: usize,
    pub row: usize,
}

impl Cell {
    pub fn new(column: usize, row: usize) -> Cell {
        Cell { column, row }
    }
}

/// The name of a column: `a` for 0, `b` for 1, and so on up to `z`.
pub fn letter(column: usize) -> char {
    let mut found = '?';
    for (place, character) in LETTERS.chars().enumerate() {
        if place == column {
            found = character;
        }
    }
    found
}

impl fmt::Display for Cell {
    /// Writes the cell in column 2 and row 0 as `c1`.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", letter(self.column))?;
        write!(f, "{}", self.row + 1)
    }
}

/// The error for a text that is not the name of a cell.
#[derive(Debug, PartialEq)]
pub struct NotACell;

impl FromStr for Cell {
    type Err = NotACell;

    /// Reads a name such as `c1`. Spaces and a line end around it do not matter.
    fn from_str(text: &str) -> Result<Cell, NotACell> {
        let mut characters = text.trim().chars();
        let first = characters.next().ok_or(NotACell)?;
        let column = LETTERS
            .chars()
            .position(|character| character == first)
            .ok_or(NotACell)?;
        let number = characters.as_str().parse::<usize>().ok().ok_or(NotACell)?;
        let row = number.checked_sub(1).ok_or(NotACell)?;
        Ok(Cell { column, row })
    }
}
