use crate::board::{Board, Color};
use crate::cell::Cell;

/// The column and the row of a hexagon, on the board or off it.
pub type Spot = (i64, i64);

/// The colour of a hexagon of a full board or of its frame. Outside the frame there is none.
pub fn color_at(board: &Board, (column, row): Spot) -> Option<Color> {
    // BEGIN SOLUTION
    let size = board.size() as i64;
    let framed = -1..=size;
    if !framed.contains(&column) || !framed.contains(&row) {
        None
    } else if row == -1 || row == size {
        Some(Color::Red)
    } else if column == -1 || column == size {
        Some(Color::Blue)
    } else {
        board.get(Cell::new(column as usize, row as usize))
    }
    // END SOLUTION
}

/// The third hexagon at the end of a border, for a walker who has red on the left hand.
pub fn ahead(red: Spot, blue: Spot) -> Spot {
    // Take the step from red to blue, and turn it to the left by a sixth of a circle.
    let (across, down) = (blue.0 - red.0, blue.1 - red.1);
    (red.0 + across + down, red.1 - across)
}

/// The red trail and the blue trail of the walk on a full board, with one entry for each border.
pub fn walk(board: &Board) -> (Vec<Spot>, Vec<Spot>) {
    // BEGIN SOLUTION
    let (mut red, mut blue) = ((-1, -1), (-1, 0));
    let (mut red_trail, mut blue_trail) = (Vec::new(), Vec::new());
    loop {
        red_trail.push(red);
        blue_trail.push(blue);
        let third = ahead(red, blue);
        match color_at(board, third) {
            Some(Color::Red) => red = third,
            Some(Color::Blue) => blue = third,
            None => break,
        }
    }
    (red_trail, blue_trail)
    // END SOLUTION
}
