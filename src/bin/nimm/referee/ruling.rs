//! What the rules alone say of one game.

use super::Finding;

/// How far the game could be followed, and what was found there.
#[derive(Clone, Debug)]
pub struct Ruling {
    /// The step of the mistake, or the one at which the game ended.
    pub step: usize,
    pub finding: Option<Finding>,
    /// The first step at which the program refused a move that the handout leaves open.
    pub refused_open_move: Option<usize>,
}

impl Ruling {
    pub fn new(step: usize, finding: Option<Finding>) -> Ruling {
        Ruling {
            step,
            finding,
            refused_open_move: None,
        }
    }
}
