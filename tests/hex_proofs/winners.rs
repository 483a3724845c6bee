//! The walk, the Y reduction and the game's own winner check, held to each other.

use std::collections::HashSet;
use std::iter::successors;

use nimm::hex::proofs::walk::{Walk, frame_color};
use nimm::hex::proofs::y::Triangle;
use nimm::hex::proofs::{Point, Spot};
use nimm::hex::{Board, Cell, Color, MAX_SIZE};

use super::{color_of_bit, random_board};

/// Every full board up to 3×3, and seeded random ones of every size.
fn full_boards() -> impl Iterator<Item = Board> {
    let small = (1..=3).flat_map(|size| {
        (0..1 << (size * size)).map(move |pattern| {
            let mut board = Board::new(size).unwrap();
            for (bit, cell) in board.cells().enumerate() {
                board.set(cell, Some(color_of_bit(pattern, bit)));
            }
            board
        })
    });
    let seeds = |size| (0..8).map(move |seed| random_board(size, 100 * size as u64 + seed));
    small.chain((1..=MAX_SIZE).flat_map(seeds))
}

#[test]
fn the_walk_the_reduction_and_the_game_name_the_same_single_winner() {
    for board in full_boards() {
        let winner = Walk::on(&board).unwrap().winner;
        assert_eq!(board.winner(), Some(winner), "{board:?}");
        assert_eq!(board.chain(winner.other()), None, "{board:?}");

        let triangle = Triangle::around(&board).unwrap();
        assert!(triangle.has_y(winner) && !triangle.has_y(winner.other()));
        let last = successors(Some(triangle), Triangle::reduced)
            .last()
            .unwrap();
        assert_eq!(
            last.stones().collect::<Vec<_>>(),
            [(Cell::new(0, 0), winner)]
        );
    }
}

#[test]
fn the_walks_chain_joins_the_winners_edges_and_repeats_no_cell() {
    for board in full_boards() {
        let Walk { winner, chain, .. } = Walk::on(&board).unwrap();
        let progress = |cell: &Cell| match winner {
            Color::Red => cell.row,
            Color::Blue => cell.column,
        };
        assert_eq!(chain.first().map(progress), Some(0));
        assert_eq!(chain.last().map(progress), Some(board.size() - 1));
        assert!(chain.iter().all(|&cell| board.stone(cell) == Some(winner)));
        assert_eq!(chain.iter().collect::<HashSet<_>>().len(), chain.len());
        for pair in chain.windows(2) {
            assert!(pair[0].neighbours(board.size()).any(|next| next == pair[1]));
        }
    }
}

#[test]
fn the_walk_is_an_unbroken_line_between_red_and_blue_that_repeats_no_wall() {
    let distance = |a: Point, b: Point| (a.x - b.x).hypot(a.y - b.y);
    for board in full_boards() {
        let (steps, size) = (Walk::on(&board).unwrap().steps, board.size());
        let color = |spot: Spot| frame_color(spot, size).or_else(|| board.stone(spot.cell(size)?));
        let mut walls = HashSet::new();
        for step in &steps {
            assert_eq!(color(step.red), Some(Color::Red));
            assert_eq!(color(step.blue), Some(Color::Blue));
            assert!((distance(step.start(), step.end()).powi(2) - 1.0 / 3.0).abs() < 1e-9);
            assert!(walls.insert((step.red, step.blue)));
        }
        for pair in steps.windows(2) {
            assert!(distance(pair[0].end(), pair[1].start()) < 1e-9);
        }
    }
}

#[test]
fn the_walk_leaves_at_the_bottom_left_for_red_and_the_top_right_for_blue() {
    for board in full_boards() {
        let (walk, n) = (Walk::on(&board).unwrap(), board.size() as isize);
        let gate = match walk.winner {
            Color::Red => Spot::new(-1, n),
            Color::Blue => Spot::new(n, -1),
        };
        assert_eq!(walk.steps.last().unwrap().red, gate);
    }
}

#[test]
fn a_reduction_keeps_each_colours_y_on_every_triangle_up_to_side_four() {
    for side in 2..=4 {
        for pattern in 0..1 << (side * (side + 1) / 2) {
            let mut bits = 0..;
            let triangle = Triangle::new(side, |_| color_of_bit(pattern, bits.next().unwrap()));
            let reduced = triangle.reduced().unwrap();
            for color in [Color::Red, Color::Blue] {
                assert_eq!(triangle.has_y(color), reduced.has_y(color), "{triangle:?}");
            }
        }
    }
}

#[test]
fn a_board_with_an_empty_cell_has_no_walk_and_no_triangle() {
    let mut board = random_board(3, 1);
    board.set(Cell::new(2, 2), None);
    assert_eq!(Walk::on(&board), None);
    assert_eq!(Triangle::around(&board), None);
}
