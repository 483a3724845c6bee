use crate::player::Player;

/// The index of a heap, and the number of objects to take from it.
pub type Take = (usize, usize);

/// A position of the subtraction game, with its rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Heaps {
    /// The number of objects in each heap.
    pub sizes: Vec<usize>,
    /// The numbers of objects that one move may take. None of them is 0.
    pub takes: Vec<usize>,
    /// Whether the player who makes the last move wins.
    pub last_wins: bool,
    pub turn: Player,
}

impl Heaps {
    /// Every legal move on these heaps, in any order.
    pub fn moves(&self) -> Vec<Take> {
        // BEGIN SOLUTION
        let mut moves = Vec::new();
        for (heap, &size) in self.sizes.iter().enumerate() {
            for &taken in &self.takes {
                if taken <= size {
                    moves.push((heap, taken));
                }
            }
        }
        moves
        // END SOLUTION
    }

    /// The position after a legal move. This one stays as it is.
    pub fn after(&self, (heap, taken): Take) -> Heaps {
        // BEGIN SOLUTION
        let mut next = self.clone();
        next.sizes[heap] -= taken;
        next.turn = self.turn.other();
        next
        // END SOLUTION
    }

    /// The winner, once no move is left.
    pub fn winner(&self) -> Option<Player> {
        // BEGIN SOLUTION
        if !self.moves().is_empty() {
            None
        } else if self.last_wins {
            Some(self.turn.other())
        } else {
            Some(self.turn)
        }
        // END SOLUTION
    }
}
