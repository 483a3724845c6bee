use crate::board::{Board, Color};
use crate::cell::Cell;

/// The column and the row of a hexagon, on the board or off it.
pub type Spot = (i64, i64);

/// The colour of a hexagon of a full board or of its frame. Outside the frame there is none.
pub fn color_at(board: &Board, (column, row): Spot) -> Option<Color> {
    let size = board.size() as i64;
    let inside = 0..size;
    let framed = -1..=size;
    if !framed.contains(&column) || !framed.contains(&row) {
        return None;
    }
    match (inside.contains(&column), inside.contains(&row)) {
        (true, true) => board.get(Cell::new(column as usize, row as usize)),
        (_, false) => Some(Color::Red),
        (false, true) => Some(Color::Blue),
    }
}

/// The third hexagon at the end of a border, for a walker who has red on the left hand.
pub fn ahead(red: Spot, blue: Spot) -> Spot {
    // Take the step from red to blue, and turn it to the left by a sixth of a circle.
    let (across, down) = (blue.0 - red.0, blue.1 - red.1);
    (red.0 + across + down, red.1 - across)
}

/// The red trail and the blue trail of the walk on a full board, with one entry for each border.
pub fn walk(board: &Board) -> (Vec<Spot>, Vec<Spot>) {
    let mut reds = Vec::new();
    let mut blues = Vec::new();
    let mut border = ((-1, -1), (-1, 0));
    reds.push(border.0);
    blues.push(border.1);
    while let Some(color) = color_at(board, ahead(border.0, border.1)) {
        let third = ahead(border.0, border.1);
        border = match color {
            Color::Blue => (border.0, third),
            Color::Red => (third, border.1),
        };
        reds.push(border.0);
        blues.push(border.1);
    }
    (reds, blues)
}
