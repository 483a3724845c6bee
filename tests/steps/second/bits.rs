use crate::board::Color;
use crate::cell::Cell;

/// A set of cells is one `u64`, with eight bits for each row. These are the cells of row 0.
pub const TOP: u64 = 0xff;
/// The cells of column 0.
pub const LEFT: u64 = 0x0101_0101_0101_0101;

/// The set that holds only this cell.
pub fn bit(cell: Cell) -> u64 {
    (TOP << (8 * cell.row)) & (LEFT << cell.column)
}

/// The cells of the set and all their neighbours, on the 8×8 board.
pub fn spread(set: u64) -> u64 {
    // What has wrapped is removed after the shift.
    let and_right = set | ((set << 1) & !LEFT);
    let and_left = set | ((set >> 1) & !(LEFT << 7));
    and_right | and_left | (and_right >> 8) | (and_left << 8)
}

/// The stones that are joined to those that have been reached.
fn flood(reached: u64, stones: u64) -> u64 {
    let more = spread(reached) & stones;
    if more == reached {
        return reached;
    }
    flood(more, stones)
}

/// Whether these stones join the two edges of their colour, on a board of at most 8×8.
pub fn joins_edges(stones: u64, color: Color, size: usize) -> bool {
    let (first, last) = match color {
        Color::Red => (TOP, TOP << (8 * (size - 1))),
        Color::Blue => (LEFT, LEFT << (size - 1)),
    };
    (flood(stones & last, stones) & first) != 0
}
