//! The shape of a board, and a position on it, as sets of cells.

use super::set::CellSet;
use crate::hex::{Cell, Color, Position};

/// The six directions, clockwise from the right, as (columns, rows).
const STEPS: [(isize, isize); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

// ANCHOR: stones
/// A position as one player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stones<S> {
    /// The colour of `ours`.
    pub color: Color,
    pub ours: S,
    pub theirs: S,
}

impl<S: CellSet> Stones<S> {
    /// The same stones as the other player sees them.
    pub fn flipped(self) -> Self {
        Stones {
            color: self.color.other(),
            ours: self.theirs,
            theirs: self.ours,
        }
    }

    /// The position with these cells ours as well.
    pub fn plus(self, cells: S) -> Self {
        let ours = self.ours | cells;
        Stones { ours, ..self }
    }
}
// ANCHOR_END: stones

impl<S: CellSet> Stones<S> {
    /// A position as the player to move sees it.
    pub fn of(position: &Position) -> Self {
        let (board, color) = (position.board(), position.to_move());
        let stones_of = |color| {
            let cells = board.cells().enumerate();
            let owned = cells.filter(|&(_, cell)| board.stone(cell) == Some(color));
            owned.fold(S::EMPTY, |set, (index, _)| set.with(index))
        };
        Stones {
            color,
            ours: stones_of(color),
            theirs: stones_of(color.other()),
        }
    }
}

/// Which cells touch which, on a board of one size.
#[derive(Clone, Debug)]
pub(crate) struct Shape<S> {
    pub size: usize,
    pub all: S,
    /// For each cell, the cells that touch it.
    pub neighbours: Vec<S>,
    /// For each direction, the cells that have a neighbour that way.
    has_neighbour: [S; 6],
    /// For each colour, the cells along its two edges.
    edges: [[S; 2]; 2],
}

impl<S: CellSet> Shape<S> {
    /// `S` must have a bit for each of the `size * size` cells.
    pub fn new(size: usize) -> Self {
        let cells_where = |test: &dyn Fn(usize, usize) -> bool| {
            let cells = (0..size * size).filter(|cell| test(cell % size, cell / size));
            cells.fold(S::EMPTY, S::with)
        };
        let stays = |from: usize, step| from.checked_add_signed(step).is_some_and(|to| to < size);
        let mut shape = Shape {
            size,
            all: cells_where(&|_, _| true),
            neighbours: Vec::new(),
            has_neighbour: STEPS.map(|(x, y)| cells_where(&|c, r| stays(c, x) && stays(r, y))),
            edges: [
                [0, size - 1].map(|edge| cells_where(&|_, row| row == edge)),
                [0, size - 1].map(|edge| cells_where(&|column, _| column == edge)),
            ],
        };
        let around = |cell| shape.around(S::single(cell));
        shape.neighbours = shape.all.cells().map(around).collect();
        shape
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(index % self.size, index / self.size)
    }

    pub fn empty(&self, stones: Stones<S>) -> S {
        self.all.without(stones.ours | stones.theirs)
    }

    /// The cells along each of a colour's two edges.
    pub fn edges(&self, color: Color) -> [S; 2] {
        self.edges[color as usize]
    }

    /// For each direction, the cells whose neighbour that way is in the set.
    #[inline]
    pub fn beside(&self, set: S) -> [S; 6] {
        // A shift by 0 is not allowed. It would occur only on 1×1, where the result is empty
        // anyway.
        let (row, slant) = (self.size, (self.size - 1).max(1));
        [
            self.has_neighbour[0] & (set >> 1),
            self.has_neighbour[1] & (set >> row),
            self.has_neighbour[2] & (set >> slant),
            self.has_neighbour[3] & (set << 1),
            self.has_neighbour[4] & (set << row),
            self.has_neighbour[5] & (set << slant),
        ]
    }

    /// Like `beside` for a player's stones, with that player's edges counted as stones.
    #[inline]
    pub fn beside_player(&self, stones: Stones<S>) -> [S; 6] {
        let [a, b, c, d, e, f] = self.beside(stones.ours);
        match (stones.color, self.edges(stones.color)) {
            (Color::Red, [top, bottom]) => [a, b | bottom, c | bottom, d, e | top, f | top],
            (Color::Blue, [left, right]) => [a | right, b, c | left, d | left, e, f | right],
        }
    }

    /// The cells that touch a cell of the set.
    pub fn around(&self, set: S) -> S {
        let [a, b, c, d, e, f] = self.beside(set);
        a | b | c | d | e | f
    }

    // ANCHOR: flood
    /// The cells of `within` that a chain inside it joins to `start`.
    pub fn flood(&self, start: S, within: S) -> S {
        let mut reached = start & within;
        loop {
            let further = reached | (self.around(reached) & within);
            if further == reached {
                return reached;
            }
            reached = further;
        }
    }

    /// Whether our stones join our edges.
    pub fn is_joined(&self, stones: Stones<S>) -> bool {
        let [first, second] = self.edges(stones.color);
        self.flood(first, stones.ours).meets(second)
    }
    // ANCHOR_END: flood
}
