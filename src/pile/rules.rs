//! What the players agree on before a game of Nimm.

/// What taking the last stone does to the player who takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum LastStone {
    /// Whoever takes the last stone wins.
    Wins,
    /// Whoever takes the last stone loses.
    Loses,
}

/// The rules of a game. To change one, write `Rules { max_take: 3, ..Rules::HANDOUT }`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// The most stones that one move may take. Taking 1 is always allowed, so 0 counts as 1.
    pub max_take: u32,
    /// Whether the last stone wins or loses.
    pub last_stone: LastStone,
    /// Whether a player who leaves a positive multiple of 3 moves again.
    pub go_again: bool,
}

impl Rules {
    /// Take 1 or 2 in turn, and the last stone loses.
    pub const HANDOUT: Rules = Rules {
        max_take: 2,
        last_stone: LastStone::Loses,
        go_again: false,
    };

    /// Whether a player who leaves this many stones moves again.
    pub fn earns_another_move(&self, left: u32) -> bool {
        self.go_again && left > 0 && left.is_multiple_of(3)
    }
}
