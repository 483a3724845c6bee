use crate::cell::Cell;

/// The cells that touch this one, on a board of this size.
pub fn neighbours(cell: Cell, size: usize) -> Vec<Cell> {
    let (column, row) = (cell.column, cell.row);
    let mut found = Vec::new();
    if row + 1 < size {
        found.push(Cell::new(column, row + 1));
        if column > 0 {
            found.push(Cell::new(column - 1, row + 1));
        }
    }
    if column + 1 < size {
        found.push(Cell::new(column + 1, row));
    }
    if row > 0 {
        found.push(Cell::new(column, row - 1));
        if column + 1 < size {
            found.push(Cell::new(column + 1, row - 1));
        }
    }
    if column > 0 {
        found.push(Cell::new(column - 1, row));
    }
    found
}
