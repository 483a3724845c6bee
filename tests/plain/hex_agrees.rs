use std::collections::{HashMap, HashSet};

use nimm::hex::proofs::stealing::Theft;
use nimm::hex::proofs::walk::Walk;
use nimm::hex::proofs::y::Triangle;
use nimm::hex::solver::Solver;
use nimm::{game as fast_game, hex as fast};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::bit_hex::BitHex;
use crate::board::{Board, Color};
use crate::cell::Cell;
use crate::chain::chain;
use crate::determinacy::who_wins;
use crate::flat::flat_move;
use crate::game::{Game, player_of};
use crate::majority::{shrink, y_board};
use crate::neighbours::neighbours;
use crate::position::Position;
use crate::refute::refute;
use crate::solver::solve;
use crate::stones::cells;
use crate::strategies::preferring;
use crate::tree::{count_visits, most_visited};
use crate::walk::walk;
use crate::winner::winner;

const FULL: &[Option<Color>] = &[Some(Color::Red), Some(Color::Blue)];
const ANY: &[Option<Color>] = &[Some(Color::Red), Some(Color::Blue), None];

fn plain_cell(cell: fast::Cell) -> Cell {
    Cell::new(cell.column, cell.row)
}

fn fast_cell(cell: Cell) -> fast::Cell {
    fast::Cell::new(cell.column, cell.row)
}

fn plain_color(color: fast::Color) -> Color {
    match color {
        fast::Color::Red => Color::Red,
        fast::Color::Blue => Color::Blue,
    }
}

fn plain_board(board: &fast::Board) -> Board {
    let mut plain = Board::new(board.size());
    for cell in board.cells() {
        if let Some(color) = board.stone(cell) {
            plain.set(plain_cell(cell), plain_color(color));
        }
    }
    plain
}

fn plain_position(position: &fast::Position) -> Position {
    Position {
        board: plain_board(position.board()),
        turn: plain_color(position.to_move()),
    }
}

/// Fifty boards of each size, whose cells hold these things.
fn boards(largest: usize, things: &[Option<Color>]) -> Vec<(fast::Board, Board)> {
    let mut rng = StdRng::seed_from_u64(1);
    let mut board = |size| {
        let mut board = fast::Board::new(size).unwrap();
        for cell in board.cells() {
            let stone = things.choose(&mut rng).unwrap();
            let colors = [fast::Color::Red, fast::Color::Blue];
            board.set(
                cell,
                colors
                    .into_iter()
                    .find(|&it| Some(plain_color(it)) == *stone),
            );
        }
        let plain = plain_board(&board);
        (board, plain)
    };
    (50..50 * (largest + 1)).map(|it| board(it / 50)).collect()
}

#[test]
fn the_names_and_the_neighbours_of_cells() {
    for cell in cells(11) {
        assert_eq!(fast_cell(cell).to_string(), cell.to_string());
        let fast: HashSet<Cell> = fast_cell(cell).neighbours(11).map(plain_cell).collect();
        assert_eq!(fast, HashSet::from_iter(neighbours(cell, 11)));
    }
}

#[test]
fn the_winner() {
    for (fast, plain) in [boards(9, ANY), boards(9, FULL)].concat() {
        assert_eq!(fast.winner().map(plain_color), winner(&plain), "{plain:?}");
    }
}

#[test]
fn gales_walk_step_by_step_and_the_chain_beside_it() {
    for (fast, plain) in boards(9, FULL) {
        let (fast, (red, blue)) = (Walk::on(&fast).unwrap(), walk(&plain));
        let pair = |spot: fast::proofs::Spot| (spot.column as i64, spot.row as i64);
        let trails = fast.steps.iter().map(|it| (pair(it.red), pair(it.blue)));
        assert_eq!(trails.unzip(), (red.clone(), blue.clone()));

        let (color, stretch) = chain(&red, &blue, plain.size()).unwrap();
        assert_eq!(plain_color(fast.winner), color);
        for cell in fast.chain {
            assert!(stretch.contains(&(cell.column as i64, cell.row as i64)));
        }
    }
}

#[test]
fn each_round_of_the_majority_reduction() {
    for (fast, plain) in boards(5, FULL) {
        let (mut fast, mut plain) = (Triangle::around(&fast), y_board(&plain));
        while let Some(triangle) = fast {
            let stone = |(cell, color)| (plain_cell(cell), plain_color(color));
            assert_eq!(HashMap::from_iter(triangle.stones().map(stone)), plain);
            (fast, plain) = (triangle.reduced(), shrink(&plain));
        }
    }
}

#[test]
fn who_can_force_a_win() {
    let mut known = HashMap::new();
    for (board, _) in boards(4, ANY)
        .into_iter()
        .filter(|it| it.0.winner().is_none())
    {
        for color in [fast::Color::Red, fast::Color::Blue] {
            let fast = fast::Position::new(board.clone(), color);
            let plain = BitHex::new(&plain_position(&fast));
            let winner = solve(&plain, &mut known);
            assert_eq!(who_wins(&plain), winner);

            let searched = fast_game::Search::default().winner(&fast);
            assert_eq!(searched == color.into(), winner == plain.mover());
            let solved = Solver::new(1 << 20).solve_all(&fast, |_| true).unwrap();
            assert_eq!(player_of(plain_color(solved.winner)), winner);
            let mut moves = plain.legal_moves();
            moves.retain(|&cell| solve(&plain.child(cell), &mut known) == plain.mover());
            let fast_moves = solved.winning_moves.into_iter().map(plain_cell);
            assert_eq!(
                fast_moves.collect::<HashSet<_>>(),
                HashSet::from_iter(moves)
            );
        }
    }
}

#[test]
fn the_game_in_which_the_thief_refutes_a_strategy() {
    let mut rng = StdRng::seed_from_u64(1);
    for size in (2..=5).cycle().take(100) {
        let mut wishes = Vec::from_iter(cells(size));
        wishes.shuffle(&mut rng);
        let strategy = preferring(wishes);
        let mut theft = Theft::start(size).unwrap();
        while theft.real().board().winner().is_none() {
            let choose = |position: &fast::Position| fast_cell(strategy(&plain_position(position)));
            theft.step(choose).unwrap();
        }
        let games = [theft.real(), theft.imagined()].map(plain_position);
        assert!(games.contains(&refute(size, &strategy)));
    }
}

/// The position of the chapter on the tree: random games like `b2`, but only `a3` wins.
#[test]
fn what_flat_monte_carlo_and_the_tree_choose() {
    let mut position = fast::Position::start(4).unwrap();
    for name in ["c1", "c2", "d1", "d2", "c3", "d3"] {
        position = fast_game::Game::after(&position, name.parse().unwrap()).unwrap();
    }
    let plain = BitHex::new(&plain_position(&position));
    let rng = &mut StdRng::seed_from_u64(1);

    let flat = fast_game::flat_move(&position, 10_000, rng).map(plain_cell);
    assert_eq!(flat, flat_move(&plain, 1000, rng));
    let tree = fast_game::tree_move(&position, 10_000, rng).map(plain_cell);
    assert_eq!(
        tree,
        most_visited(&plain, &count_visits(&plain, 10_000, rng))
    );
    assert_eq!((flat, tree), ("b2".parse().ok(), "a3".parse().ok()));
}
