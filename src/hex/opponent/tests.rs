//! Tests the private, fast code by comparing it with the simple `Board`.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::bitboards::Bitboards;
use super::evaluator::Evaluator;
use super::game_mask::{ALL, Coins, share};
use super::grid::{self, AREA, Grid};
use super::level::Skill;
use super::network::TRAINED;
use super::node::Node;
use super::rave::RaveTable;
use super::tree_search::TreeSearch;
use crate::hex::{Board, Cell, Color, MAX_SIZE, Position};

fn rng() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(1)
}

fn grid(size: usize, moves: &str) -> Grid {
    let mut grid = Grid::new(&Position::start(size).unwrap());
    for name in moves.split_whitespace() {
        grid.play(grid::spot(name.parse().unwrap()));
    }
    grid
}

fn filled(grid: &Grid, rng: &mut impl Rng) -> Bitboards {
    let mut boards = Bitboards::new(grid, rng);
    boards.set_up(grid, &std::array::from_fn(|_| rng.next_u64()));
    boards.save_bridges(grid, rng);
    boards
}

/// One of the 64 boards.
fn board(boards: &Bitboards, size: usize, game: u32) -> Board {
    let mut board = Board::new(size).unwrap();
    for cell in board.cells() {
        let is_red = (boards.owned(grid::spot(cell), Color::Red) >> game) & 1 == 1;
        board.set(cell, Some(if is_red { Color::Red } else { Color::Blue }));
    }
    board
}

#[test]
fn each_of_the_64_games_has_the_plain_boards_winner() {
    let mut rng = rng();
    for size in 1..=MAX_SIZE {
        let mut boards = filled(&grid(size, ""), &mut rng);
        let won = boards.won_by(Color::Blue);
        for game in 0..64 {
            let blue_won = board(&boards, size, game).winner() == Some(Color::Blue);
            assert_eq!((won >> game) & 1 == 1, blue_won, "size {size}");
        }
    }
}

#[test]
fn a_pivot_is_a_cell_whose_colour_decides_the_game() {
    let mut rng = rng();
    for size in [1, 2, 3, 6] {
        let grid = grid(size, "");
        let mut boards = filled(&grid, &mut rng);
        let mut counts = [0; AREA];
        boards.won_by(Color::Red);
        boards.count_pivots(&grid, &mut counts);
        for spot in grid.spots() {
            let decides = |&game: &u32| {
                let mut board = board(&boards, size, game);
                let (cell, winner) = (grid::cell(spot), board.winner());
                board.set(cell, board.stone(cell).map(Color::other));
                board.winner() != winner
            };
            assert_eq!(counts[spot] as usize, (0..64).filter(decides).count());
        }
    }
}

#[test]
fn the_last_move_is_answered_if_it_cuts_into_a_bridge() {
    let boards = filled(&grid(7, "c3 g7 d4 d3"), &mut rng());
    let c4 = grid::spot(Cell::new(2, 3));
    assert_eq!(boards.owned(c4, Color::Red), ALL);
}

#[test]
fn each_colour_is_credited_with_its_own_cells_and_wins() {
    let grid = grid(5, "b2");
    let mut boards = filled(&grid, &mut rng());
    let red_won = boards.won_by(Color::Red);
    let mut rave_table = RaveTable::new();
    rave_table.count(&boards, red_won);
    for (color, won) in [(Color::Red, red_won), (Color::Blue, !red_won)] {
        for spot in grid.empty_spots() {
            let (stats, owned) = (rave_table.of(color)[spot], boards.owned(spot, color));
            assert_eq!(stats.games, share(owned));
            assert_eq!(stats.wins, share(owned & won));
        }
    }
}

#[test]
fn a_biased_coin_comes_up_as_often_as_it_should() {
    let mut rng = rng();
    let coins = Coins::new(&mut rng);
    for chance in [0.0, 0.1, 0.5, 0.73, 1.0] {
        let heads: f32 = (0..1000).map(|_| share(coins.toss(chance, &mut rng))).sum();
        assert!((heads / 1000.0 - chance).abs() < 0.002);
    }
}

#[test]
fn the_network_sees_the_same_from_any_root() {
    let seen_from = |root: &Grid| {
        let mut evaluator = Evaluator::new(Skill::Network, TRAINED.clone(), root, rng());
        evaluator.run_network(&grid(6, "a1 f6 c3 a6 f1"));
        evaluator.cells.into_flattened()
    };
    let (far, near) = (seen_from(&grid(6, "")), seen_from(&grid(6, "a1 f6 c3 a6")));
    assert!(far.iter().zip(near).all(|(a, b)| (a - b).abs() < 1e-4));
}

#[test]
fn the_network_sees_the_same_whatever_it_looked_at_before() {
    let mut rng = rng();
    let root = grid(6, "c3");
    let mut grid = root.clone();
    let mut used = Evaluator::new(Skill::Network, TRAINED.clone(), &root, rng.clone());
    for _ in 0..100 {
        // Take back some of the line, and go on in another way.
        for _ in 0..rng.random_range(0..grid.history.len()) {
            grid.undo();
        }
        for _ in 0..rng.random_range(0..20) {
            if let Some(spot) = grid.empty_spots().choose(&mut rng) {
                grid.play(spot);
            }
        }
        let mut fresh = Evaluator::new(Skill::Network, TRAINED.clone(), &root, rng.clone());
        fresh.run_network(&grid);
        used.run_network(&grid);
        assert_eq!(used.cells, fresh.cells);
    }
}

#[test]
fn a_tree_over_its_limit_is_cut_back_and_grows_again() {
    let grid = grid(7, "");
    let evaluator = Evaluator::new(Skill::Connections, TRAINED.clone(), &grid, rng());
    let (mut tree, mut root) = (TreeSearch::new(grid, evaluator), Node::default());
    tree.start(&mut root);
    for round in 1..=3 {
        (0..500).for_each(|_| tree.play_out(&mut root));
        assert!(root.count() > 600);
        root.prune_to(600);
        assert!(root.count() <= 300);
        assert_eq!(root.visits, round * 500);
    }
}
