mod boards;
mod common;

use boards::{FULL, every_board, mixed_board, show};
use common::check;
use my_nimm::board::{Board, Color};
use my_nimm::cell::Cell;
use my_nimm::walk::{color_at, walk};

type Spot = (i64, i64);

/// Every full board of size 1 or 2, and then some larger ones.
fn full_boards() -> impl Iterator<Item = Board> {
    let some = |size| (0..8).map(move |seed| mixed_board(size, FULL, seed));
    let small = (1..=2).flat_map(|size| every_board(size, FULL));
    small.chain((3..=7).flat_map(some))
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Board,
    AboveOrBelow,
    Beside,
    Corner,
    Outside,
}

/// Where a hexagon lies, and the colour that it must have.
fn look(board: &Board, (column, row): Spot) -> (Place, Option<Color>) {
    let distance = |number: i64| (-number).max(number + 1 - board.size() as i64).max(0);
    match (distance(column), distance(row)) {
        (0, 0) => {
            let cell = Cell::new(column as usize, row as usize);
            (Place::Board, board.get(cell))
        }
        (0, 1) => (Place::AboveOrBelow, Some(Color::Red)),
        (1, 0) => (Place::Beside, Some(Color::Blue)),
        (1, 1) => (Place::Corner, Some(Color::Red)),
        _ => (Place::Outside, None),
    }
}

fn check_colors(board: &Board, is_wanted: impl Fn(Place) -> bool) {
    let (shown, numbers) = (show(board), -3..board.size() as i64 + 3);
    for row in numbers.clone() {
        for column in numbers.clone() {
            let (place, color) = look(board, (column, row));
            if is_wanted(place) {
                let case = format!("{shown}\ncolor_at(board, ({column}, {row}))");
                check(&case, color, || color_at(board, (column, row)));
            }
        }
    }
}

fn check_place(wanted: Place) {
    full_boards().for_each(|board| check_colors(&board, |place| place == wanted));
}

/// The borders from the top left gate on, found by trying all the neighbours.
fn borders(board: &Board) -> Vec<(Spot, Spot)> {
    let steps = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)];
    let around = |(column, row): Spot| steps.map(|step| (column + step.0, row + step.1));
    let mut found = vec![((-1, -1), (-1, 0))];
    while let Some(&(red, blue)) = found.last() {
        let both = around(red).into_iter().filter(|x| around(blue).contains(x));
        let mut touching = both.filter_map(|spot| match look(board, spot).1? {
            Color::Red => Some((spot, blue)),
            Color::Blue => Some((red, spot)),
        });
        match touching.find(|border| !found.contains(border)) {
            Some(border) => found.push(border),
            None => break,
        }
    }
    found
}

/// With a wrong frame the walk might never end, so the colours are checked first.
fn boards_to_walk() -> impl Iterator<Item = (Board, String)> {
    for board in full_boards().take(20) {
        check_colors(&board, |_| true);
    }
    full_boards().map(|board| {
        let case = format!("{}\nlet (red, blue) = walk(board);", show(&board));
        (board, case)
    })
}

#[test]
fn a_cell_of_the_board_has_the_colour_of_its_stone() {
    check_place(Place::Board);
}

#[test]
fn the_frame_is_red_above_and_below() {
    check_place(Place::AboveOrBelow);
}

#[test]
fn the_frame_is_blue_at_the_sides() {
    check_place(Place::Beside);
}

#[test]
fn the_corners_of_the_frame_are_red() {
    check_place(Place::Corner);
}

#[test]
fn outside_the_frame_there_is_no_colour() {
    check_place(Place::Outside);
}

#[test]
fn the_trails_begin_at_the_top_left_gate() {
    for (board, case) in boards_to_walk() {
        let case = format!("{case}\n(red.first(), blue.first())");
        check(&case, (Some((-1, -1)), Some((-1, 0))), || {
            let (red, blue) = walk(&board);
            (red.first().copied(), blue.first().copied())
        });
    }
}

#[test]
fn the_two_trails_have_the_same_length() {
    for (board, case) in boards_to_walk() {
        check(&format!("{case}\nred.len() == blue.len()"), true, || {
            let (red, blue) = walk(&board);
            red.len() == blue.len()
        });
    }
}

#[test]
fn the_walk_goes_from_each_border_to_the_next() {
    for (board, case) in boards_to_walk() {
        let (red, blue) = walk(&board);
        let pairs = borders(&board).into_iter().zip(red.into_iter().zip(blue));
        let mut wrong = pairs.enumerate().filter(|(_, pair)| pair.0 != pair.1);
        if let Some((index, (border, yours))) = wrong.next() {
            let case = format!("{case}\n(red[{index}], blue[{index}])");
            check(&case, border, || yours);
        }
    }
}

#[test]
fn the_walk_ends_at_another_gate() {
    for (board, case) in boards_to_walk() {
        let (case, length) = (format!("{case}\nred.len()"), borders(&board).len());
        check(&case, length, || walk(&board).0.len());
    }
}
