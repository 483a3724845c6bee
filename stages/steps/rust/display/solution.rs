use std::fmt;

use crate::player::Player;

// BEGIN SOLUTION: Write `impl fmt::Display for Player` here.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Player::One => write!(f, "1"),
            Player::Two => write!(f, "2"),
        }
    }
}
// END SOLUTION
