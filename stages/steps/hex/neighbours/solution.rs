use crate::cell::Cell;

/// The cells that touch this one, on a board of this size.
pub fn neighbours(cell: Cell, size: usize) -> Vec<Cell> {
    // BEGIN SOLUTION
    let steps = [(0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)];
    let inside = 0..size as i64;
    let mut found = Vec::new();
    for (across, down) in steps {
        let column = cell.column as i64 + across;
        let row = cell.row as i64 + down;
        if inside.contains(&column) && inside.contains(&row) {
            found.push(Cell::new(column as usize, row as usize));
        }
    }
    found
    // END SOLUTION
}
