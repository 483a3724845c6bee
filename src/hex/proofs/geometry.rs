//! The endless grid of hexagons, and where each lies in a drawing.

use crate::hex::Cell;

/// A point of the plane. As on a screen, `y` grows downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// The distance to the right.
    pub x: f64,
    /// The distance down.
    pub y: f64,
}

/// A hexagon on or off the board. The frame has the rows and columns −1 and `size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    /// As for a [`Cell`], but it may be negative.
    pub column: isize,
    /// As for a [`Cell`], but it may be negative.
    pub row: isize,
}

impl Spot {
    /// The hexagon in this column and row.
    pub const fn new(column: isize, row: isize) -> Spot {
        Spot { column, row }
    }

    /// The cell here, unless the spot is off a board of this size.
    pub fn cell(self, size: usize) -> Option<Cell> {
        let column = usize::try_from(self.column).ok()?;
        let row = usize::try_from(self.row).ok()?;
        (column < size && row < size).then_some(Cell::new(column, row))
    }

    /// The centre in a drawing where `a1` is at (0, 0) and touching hexagons are 1 apart.
    pub fn centre(self) -> Point {
        let (column, row) = (self.column as f64, self.row as f64);
        Point {
            x: column + row / 2.0,
            y: row * 3.0_f64.sqrt() / 2.0,
        }
    }

    /// The hexagon in front of someone who has this one on the left and `right` on the right.
    pub(super) fn ahead(self, right: Spot) -> Spot {
        let (across, down) = (right.column - self.column, right.row - self.row);
        // The step from here to `right`, turned anticlockwise by a sixth of a circle.
        Spot::new(self.column + across + down, self.row - across)
    }

    /// The corner that this hexagon shares with `right` and with the hexagon ahead of both.
    pub(super) fn corner_ahead(self, right: Spot) -> Point {
        let centres = [self, right, self.ahead(right)].map(Spot::centre);
        Point {
            x: centres.iter().map(|centre| centre.x).sum::<f64>() / 3.0,
            y: centres.iter().map(|centre| centre.y).sum::<f64>() / 3.0,
        }
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Spot {
        Spot::new(cell.column as isize, cell.row as isize)
    }
}
