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
    // BEGIN SOLUTION
    LETTERS.chars().nth(column).unwrap_or('?')
    // END SOLUTION
}

impl fmt::Display for Cell {
    /// Writes the cell in column 2 and row 0 as `c1`.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // BEGIN SOLUTION
        write!(f, "{}{}", letter(self.column), self.row + 1)
        // END SOLUTION
    }
}

/// The error for a text that is not the name of a cell.
#[derive(Debug, PartialEq)]
pub struct NotACell;

impl FromStr for Cell {
    type Err = NotACell;

    /// Reads a name such as `c1`. Spaces and a line end around it do not matter.
    fn from_str(text: &str) -> Result<Cell, NotACell> {
        // BEGIN SOLUTION
        let mut characters = text.trim().chars();
        let first = characters.next().ok_or(NotACell)?;
        let column = LETTERS.find(first).ok_or(NotACell)?;
        let rest = characters.as_str();
        match rest.parse::<usize>() {
            Ok(0) | Err(_) => Err(NotACell),
            Ok(number) => Ok(Cell::new(column, number - 1)),
        }
        // END SOLUTION
    }
}
