//! Gale's walk between red and blue, which finds a winner on every full board.
//!
//! ```
//! use nimm::hex::proofs::walk::{Walk, fill_at_random};
//! use nimm::hex::Board;
//! use rand::{SeedableRng, rngs::StdRng};
//!
//! let mut board = Board::new(11).unwrap();
//! fill_at_random(&mut board, &mut StdRng::seed_from_u64(1));
//! assert_eq!(Some(Walk::on(&board).unwrap().winner), board.winner());
//! ```

use rand::{Rng, RngExt};

use super::{Point, Spot};
use crate::hex::{Board, Cell, Color};

/// One step of the walk: along the wall between a red hexagon and a blue one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The hexagon on the walker's left.
    pub red: Spot,
    /// The hexagon on the walker's right.
    pub blue: Spot,
}

impl Step {
    /// Where the wall begins, in the drawing of [`Spot::centre`].
    pub fn start(self) -> Point {
        self.blue.corner_ahead(self.red)
    }

    /// Where the wall ends, and the next step begins.
    pub fn end(self) -> Point {
        self.red.corner_ahead(self.blue)
    }
}

/// The walk from the top left gate of the frame to another gate, and the chain beside it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Walk {
    /// Every wall that was walked, in order.
    pub steps: Vec<Step>,
    /// The colour of the chain.
    pub winner: Color,
    /// Touching cells from the winner's first edge to the second, none of them twice.
    pub chain: Vec<Cell>,
}

impl Walk {
    /// The walk on a full board, or `None` if a cell is empty.
    pub fn on(board: &Board) -> Option<Walk> {
        let stones: Option<Vec<Color>> = board.cells().map(|cell| board.stone(cell)).collect();
        let (stones, size) = (stones?, board.size());
        Some(Walk::through(size, |cell| {
            stones[cell.row * size + cell.column]
        }))
    }

    /// The walk on a board of any size. It asks for the colours of only the cells that it meets.
    pub(super) fn through(size: usize, stone: impl Fn(Cell) -> Color) -> Walk {
        let color_of = |spot: Spot| spot.cell(size).map(&stone).or(frame_color(spot, size));

        let (mut red, mut blue) = (Spot::new(-1, -1), Spot::new(-1, 0));
        let mut steps = Vec::new();
        loop {
            steps.push(Step { red, blue });
            let ahead = red.ahead(blue);
            match color_of(ahead) {
                Some(Color::Red) => red = ahead,
                Some(Color::Blue) => blue = ahead,
                None => break, // Nothing is ahead: this is a gate.
            }
        }

        let left_at_the_bottom = red.row == size as isize;
        let winner = if left_at_the_bottom {
            Color::Red
        } else {
            Color::Blue
        };
        let chain = chain_beside(&steps, winner, size);
        Walk {
            steps,
            winner,
            chain,
        }
    }
}

/// The colour of a hexagon of the frame, or `None` for any other. The four corners are red.
pub fn frame_color(spot: Spot, size: usize) -> Option<Color> {
    let framed = -1..=size as isize;
    let is_outermost = |line| line == *framed.start() || line == *framed.end();
    if !framed.contains(&spot.row) || !framed.contains(&spot.column) {
        None
    } else if is_outermost(spot.row) {
        Some(Color::Red)
    } else {
        is_outermost(spot.column).then_some(Color::Blue)
    }
}

/// Puts a red or a blue stone on every empty cell, by the toss of a coin.
pub fn fill_at_random(board: &mut Board, rng: &mut impl Rng) {
    for cell in board.empty_cells().collect::<Vec<_>>() {
        let color = if rng.random() {
            Color::Red
        } else {
            Color::Blue
        };
        board.set(cell, Some(color));
    }
}

/// The winner's side of the walk, on the stretch where it crosses the board.
fn chain_beside(steps: &[Step], winner: Color, size: usize) -> Vec<Cell> {
    let mut chain = Vec::new();
    for step in steps {
        let (spot, progress) = match winner {
            Color::Red => (step.red, step.red.row),
            Color::Blue => (step.blue, step.blue.column),
        };
        match spot.cell(size) {
            None if progress < 0 => chain.clear(), // Back on the first edge: begin again.
            None => break,                         // The second edge is reached.
            Some(cell) => match chain.iter().rposition(|&earlier| earlier == cell) {
                Some(index) => chain.truncate(index + 1), // Been here: forget the detour.
                None => chain.push(cell),
            },
        }
    }
    chain
}
