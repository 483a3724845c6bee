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
        let mut found = Vec::new();
        for &taken in &self.takes {
            for step in 1..=self.sizes.len() {
                let heap = self.sizes.len() - step;
                if self.sizes[heap] >= taken {
                    found.push((heap, taken));
                }
            }
        }
        found
    }

    /// The position after a legal move. This one stays as it is.
    pub fn after(&self, (heap, taken): Take) -> Heaps {
        let mut sizes = self.sizes.clone();
        sizes[heap] -= taken;
        Heaps {
            sizes,
            takes: self.takes.clone(),
            last_wins: self.last_wins,
            turn: self.turn.other(),
        }
    }

    /// The winner, once no move is left.
    pub fn winner(&self) -> Option<Player> {
        let can_move = self
            .sizes
            .iter()
            .any(|&size| self.takes.iter().any(|&taken| taken <= size));
        match (can_move, self.last_wins) {
            (true, _) => None,
            (false, true) => Some(self.turn.other()),
            (false, false) => Some(self.turn),
        }
    }
}
