//! How much the opponent knows, and how hard it tries.

/// How well the opponent plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Looks no move ahead: a child can beat it.
    Beginner,
    /// Plays towards its edges and knows bridges, but misses a lot.
    Easy,
    /// Plays sound shapes, and looks a few moves ahead.
    Medium,
    /// Uses everything it knows, for as long as it is given.
    #[default]
    Expert,
}

// ANCHOR: skill
/// The ideas in the search. Each includes those before it, so that each can be measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    /// Fill 64 boards at once.
    Bitboards,
    /// Credit a move with every game in which its player got that cell.
    Rave,
    /// Save bridges while filling.
    Bridges,
    /// Try first the cells that decide the most games.
    Pivots,
    /// Let a small neural network bias the coins and rank the moves.
    Network,
    /// Prove wins and losses with virtual connections.
    Connections,
}
// ANCHOR_END: skill

impl Level {
    /// What the level knows, and the most playouts that it spends on a move.
    pub(super) fn settings(self) -> (Skill, u64) {
        match self {
            Level::Beginner => (Skill::Rave, 2),
            Level::Easy => (Skill::Bridges, 30),
            Level::Medium => (Skill::Network, 100),
            Level::Expert => (Skill::Connections, u64::MAX),
        }
    }
}
