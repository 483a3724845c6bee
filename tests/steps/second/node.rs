use crate::game::Game;

/// The weight of the bonus for a move that has had few visits.
pub const EXPLORATION: f64 = 0.5;

/// A position in the tree, which owns the positions that follow it.
pub struct Node<G> {
    pub wins: u32,
    pub visits: u32,
    pub game: G,
    pub children: Vec<Node<G>>,
}

impl<G: Game> Node<G> {
    /// A node with no children, no visits and no wins.
    pub fn new(game: G) -> Node<G> {
        Node {
            wins: 0,
            visits: 0,
            game,
            children: Vec::new(),
        }
    }

    /// Gives a node without children one child for each legal move, in the order of the moves.
    pub fn expand(&mut self) {
        let moves = self.game.legal_moves();
        self.children = moves
            .iter()
            .map(|&chosen| Node::new(self.game.child(chosen)))
            .collect();
    }

    /// The UCB score: the share of wins, plus a bonus. Without a visit, it is infinite.
    pub fn score(&self, parent_visits: u32) -> f64 {
        match self.visits {
            0 => f64::INFINITY,
            visits => {
                let visits = visits as f64;
                let doubt = (parent_visits as f64).ln().sqrt() * visits.sqrt();
                (self.wins as f64 + EXPLORATION * doubt) / visits
            }
        }
    }
}
