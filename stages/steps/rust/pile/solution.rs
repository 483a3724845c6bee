use crate::player::Player;

/// A game of Nimm: the stones that are left, and the player who is to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Pile {
    // BEGIN SOLUTION: Write the two fields here.
    pub stones: i64,
    pub turn: Player,
    // END SOLUTION
}

impl Pile {
    /// A new game. Player 1 moves first.
    pub fn new(stones: i64) -> Pile {
        // BEGIN SOLUTION
        Pile {
            stones,
            turn: Player::One,
        }
        // END SOLUTION
    }

    /// Takes the stones, and passes the turn. It does not check the move.
    pub fn take(&mut self, taken: i64) {
        // BEGIN SOLUTION
        self.stones -= taken;
        self.turn = self.turn.other();
        // END SOLUTION
    }

    /// The winner, once no stone is left. Whoever took the last stone has lost.
    pub fn winner(&self) -> Option<Player> {
        // BEGIN SOLUTION
        if self.stones > 0 {
            None
        } else {
            Some(self.turn)
        }
        // END SOLUTION
    }
}
