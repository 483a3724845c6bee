// BEGIN SOLUTION: Write the enum `Player` and its method `other` here.
/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    One,
    Two,
}

impl Player {
    /// This player's opponent.
    pub fn other(self) -> Player {
        match self {
            Player::One => Player::Two,
            Player::Two => Player::One,
        }
    }
}
// END SOLUTION
