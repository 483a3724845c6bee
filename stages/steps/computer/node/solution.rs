use crate::game::Game;

/// The weight of the bonus for a move that has had few visits.
pub const EXPLORATION: f64 = 0.5;

/// A position in the tree, which owns the positions that follow it.
pub struct Node<G> {
    pub game: G,
    // BEGIN SOLUTION: Write the other three fields here.
    pub children: Vec<Node<G>>,
    pub visits: u32,
    /// The visits that were won by the player who moved into this position.
    pub wins: u32,
    // END SOLUTION
}

impl<G: Game> Node<G> {
    /// A node with no children, no visits and no wins.
    pub fn new(game: G) -> Node<G> {
        // BEGIN SOLUTION
        Node {
            game,
            children: Vec::new(),
            visits: 0,
            wins: 0,
        }
        // END SOLUTION
    }

    /// Gives a node without children one child for each legal move, in the order of the moves.
    pub fn expand(&mut self) {
        // BEGIN SOLUTION
        for chosen in self.game.legal_moves() {
            self.children.push(Node::new(self.game.child(chosen)));
        }
        // END SOLUTION
    }

    /// The UCB score: the share of wins, plus a bonus. Without a visit, it is infinite.
    pub fn score(&self, parent_visits: u32) -> f64 {
        // BEGIN SOLUTION
        if self.visits == 0 {
            return f64::INFINITY;
        }
        let visits = self.visits as f64;
        let bonus = ((parent_visits as f64).ln() / visits).sqrt();
        self.wins as f64 / visits + EXPLORATION * bonus
        // END SOLUTION
    }
}
