//! What the search knows about one position.

use super::templates::Cursor;
use crate::hex::analysis::{CellSet, Stones};

// ANCHOR: proof
/// The result for the player to move. The winner needs only the empty cells in `carrier`:
/// the loser could be given all the others, and would still lose.
#[derive(Clone, Copy, Debug)]
pub(super) enum Proof<S> {
    /// `key` is a winning move. With no key, every move wins.
    Won {
        key: Option<usize>,
        carrier: S,
    },
    Lost {
        carrier: S,
    },
}
// ANCHOR_END: proof

impl<S: CellSet> Proof<S> {
    /// Turns a proof for the filled-in position into one for the original. The winner then also
    /// needs the cells that the fill-in gave them.
    pub fn before_fill_in(mut self, stones: Stones<S>, filled: Stones<S>) -> Self {
        match &mut self {
            Proof::Won { carrier, .. } => *carrier = *carrier | filled.ours.without(stones.ours),
            Proof::Lost { carrier } => *carrier = *carrier | filled.theirs.without(stones.theirs),
        }
        self
    }
}

// ANCHOR: numbers
/// Estimates of the work left to prove that the player to move wins, and that they lose.
#[derive(Clone, Copy, Debug)]
pub(super) struct ProofNumbers {
    pub to_win: u64,
    pub to_lose: u64,
}
// ANCHOR_END: numbers

impl ProofNumbers {
    /// The numbers after a move that has not been tried. They are low, so that it gets a try.
    pub const UNTRIED: ProofNumbers = ProofNumbers {
        to_win: 2,
        to_lose: 1,
    };
    pub const UNLIMITED: ProofNumbers = ProofNumbers {
        to_win: u64::MAX,
        to_lose: u64::MAX,
    };
    /// No guess is larger, so that sums of them cannot overflow.
    pub const MOST: u64 = 1 << 48;
}

#[derive(Clone, Debug)]
pub(super) enum Node<S> {
    Proved(Proof<S>),
    Open(Open<S>),
}

#[derive(Clone, Debug)]
pub(super) struct Open<S> {
    pub numbers: ProofNumbers,
    /// The moves not yet refuted, most promising first. There is at least one.
    pub moves: Vec<Move>,
    /// The carriers of wins that the opponent would have if we passed.
    pub threats: Vec<S>,
    /// The templates before this have been applied.
    pub cursor: Cursor,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub cell: u16,
    /// Where the move leads, once it has been tried.
    pub node: Option<NodeId>,
}

/// A node's place in the table.
pub(super) type NodeId = u32;

impl<S> Node<S> {
    pub fn open(moves: &[usize], threats: Vec<S>) -> Self {
        let untried = |&cell| Move {
            cell: cell as u16,
            node: None,
        };
        Node::Open(Open {
            numbers: ProofNumbers::UNTRIED,
            moves: moves.iter().map(untried).collect(),
            threats,
            cursor: Cursor::default(),
        })
    }

    /// The moves not yet refuted: none, once the node is proved.
    pub fn moves(&self) -> &[Move] {
        match self {
            Node::Proved(_) => &[],
            Node::Open(open) => &open.moves,
        }
    }
}

impl Move {
    /// The position after this move, as the next player sees it.
    pub fn played<S: CellSet>(self, stones: Stones<S>) -> Stones<S> {
        stones.plus(S::single(self.cell.into())).flipped()
    }
}
