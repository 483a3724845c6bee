use rand::Rng;

use crate::game::Game;
use crate::node::Node;
use crate::player::Player;
use crate::playout::playout;

/// Plays one game through this node, counts it, and gives its winner.
/// `owner` is the player who moved into the node.
pub fn visit<G: Game>(node: &mut Node<G>, owner: Player, rng: &mut impl Rng) -> Player {
    // BEGIN SOLUTION
    let visits = node.visits;
    if visits > 0 && node.children.is_empty() {
        node.expand();
    }
    let children = node.children.iter_mut();
    let winner = match children.max_by(|a, b| a.score(visits).total_cmp(&b.score(visits))) {
        Some(child) => visit(child, node.game.mover(), rng),
        None => playout(&node.game, rng),
    };
    node.visits += 1;
    if winner == owner {
        node.wins += 1;
    }
    winner
    // END SOLUTION
}

/// Grows a tree by this many visits. Gives the visits of each legal move, in their order.
pub fn count_visits<G: Game + Clone>(game: &G, visits: u32, rng: &mut impl Rng) -> Vec<u32> {
    // BEGIN SOLUTION
    let mut root = Node::new(game.clone());
    root.expand();
    for _ in 0..visits {
        visit(&mut root, game.mover().other(), rng);
    }
    root.children.iter().map(|child| child.visits).collect()
    // END SOLUTION
}

/// The legal move with the largest count, or `None` for a finished game.
pub fn most_visited<G: Game>(game: &G, counts: &[u32]) -> Option<G::Move> {
    // BEGIN SOLUTION
    let best = (0..counts.len()).max_by_key(|&index| counts[index])?;
    Some(game.legal_moves()[best])
    // END SOLUTION
}
