//! The rules: heaps, moves, and the end of the game.

use std::{error, fmt};

use super::Takes;
use crate::game::{Game, Player};
use crate::pile::LastStone;

/// Some objects, taken from one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The heap's index, counted from 0.
    pub heap: usize,
    /// How many objects are taken.
    pub take: u64,
}

/// The heaps on the table, the rules, and whose turn it is.
///
/// Without 1 among the takes, objects may be left that nobody can take. The last object is then
/// the last one that was taken.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    heaps: Vec<u64>,
    takes: Takes,
    last: LastStone,
    turn: Player,
}

impl Position {
    /// A table with Player 1 to move. A heap may be empty.
    pub fn new(heaps: Vec<u64>, takes: Takes, last: LastStone) -> Position {
        Position {
            heaps,
            takes,
            last,
            turn: Player::One,
        }
    }

    /// Bachet's race to 100 in steps of 1 to 10. The heap is the distance still to go.
    pub fn bachet() -> Position {
        Position::new(vec![100], Takes::UpTo { max: 10 }, LastStone::Wins)
    }

    /// The same table with this player to move.
    pub fn with_turn(self, turn: Player) -> Position {
        Position { turn, ..self }
    }

    /// The size of each heap. An emptied heap keeps its place.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// How many objects a move may take.
    pub fn takes(&self) -> &Takes {
        &self.takes
    }

    /// Whether the last move wins or loses.
    pub fn last(&self) -> LastStone {
        self.last
    }
}

impl Game for Position {
    type Move = Move;
    type Illegal = Illegal;

    fn turn(&self) -> Player {
        self.turn
    }

    /// A Nim heap has as many moves as objects, so this list is for small tables.
    /// [`Position::analyze`] and [`Position::random_move`] do without it.
    fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for (heap, &size) in self.heaps.iter().enumerate() {
            for index in 0..self.takes.count_for(size) {
                let take = self.takes.at(index);
                moves.push(Move { heap, take });
            }
        }
        moves
    }

    fn after(&self, Move { heap, take }: Move) -> Result<Position, Illegal> {
        let &size = self.heaps.get(heap).ok_or(Illegal::NoSuchHeap)?;
        if !self.takes.allows(take) {
            return Err(Illegal::TakeNotAllowed);
        }
        if take > size {
            return Err(Illegal::HeapTooSmall { size });
        }
        let mut next = self.clone().with_turn(self.turn.other());
        next.heaps[heap] -= take;
        Ok(next)
    }

    fn winner(&self) -> Option<Player> {
        let smallest_take = self.takes.smallest();
        if self.heaps.iter().any(|&size| size >= smallest_take) {
            return None;
        }
        // No move is left, so the other player took the last object.
        match self.last {
            LastStone::Wins => Some(self.turn.other()),
            LastStone::Loses => Some(self.turn),
        }
    }
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// The table has no heap with that index.
    NoSuchHeap,
    /// The rules do not let a move take that many.
    TakeNotAllowed,
    /// The heap holds fewer objects than the move takes.
    HeapTooSmall {
        /// How many it holds.
        size: u64,
    },
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Illegal::NoSuchHeap => write!(f, "there is no such heap"),
            Illegal::TakeNotAllowed => write!(f, "a move may not take that many"),
            Illegal::HeapTooSmall { size } => write!(f, "the heap holds only {size}"),
        }
    }
}

impl error::Error for Illegal {}
