use crate::board::Color;
use crate::cell::Cell;

/// A set of cells is one `u64`, with eight bits for each row. These are the cells of row 0.
pub const TOP: u64 = 0xff;
/// The cells of column 0.
pub const LEFT: u64 = 0x0101_0101_0101_0101;

/// The set that holds only this cell.
pub fn bit(cell: Cell) -> u64 {
    // BEGIN SOLUTION
    1 << (8 * cell.row + cell.column)
    // END SOLUTION
}

/// The cells of the set and all their neighbours, on the 8×8 board.
pub fn spread(set: u64) -> u64 {
    // BEGIN SOLUTION
    let has_left = set & !LEFT;
    let has_right = set & !(LEFT << 7);
    let above = (set >> 8) | (has_right >> 7);
    let beside = (has_left >> 1) | (has_right << 1);
    let below = (has_left << 7) | (set << 8);
    set | above | beside | below
    // END SOLUTION
}

/// Whether these stones join the two edges of their colour, on a board of at most 8×8.
pub fn joins_edges(stones: u64, color: Color, size: usize) -> bool {
    // BEGIN SOLUTION
    let (first_edge, second_edge) = match color {
        Color::Red => (TOP, TOP << (8 * (size - 1))),
        Color::Blue => (LEFT, LEFT << (size - 1)),
    };
    let mut reached = stones & first_edge;
    loop {
        let more = spread(reached) & stones;
        if more == reached {
            return (reached & second_edge) != 0;
        }
        reached = more;
    }
    // END SOLUTION
}
