use rand::Rng;

use crate::game::Game;
use crate::node::Node;
use crate::player::Player;
use crate::playout::playout;

/// The index of the first child with the highest score.
fn best_child<G: Game>(node: &Node<G>) -> usize {
    let mut best = 0;
    for (index, child) in node.children.iter().enumerate() {
        if child.score(node.visits) > node.children[best].score(node.visits) {
            best = index;
        }
    }
    best
}

/// Plays one game through this node, counts it, and gives its winner.
/// `owner` is the player who moved into the node.
pub fn visit<G: Game>(node: &mut Node<G>, owner: Player, rng: &mut impl Rng) -> Player {
    if node.visits > 0 && node.children.is_empty() {
        node.expand();
    }
    let winner = if node.children.is_empty() {
        playout(&node.game, rng)
    } else {
        let best = best_child(node);
        visit(&mut node.children[best], owner.other(), rng)
    };
    node.visits += 1;
    if winner == owner {
        node.wins += 1;
    }
    winner
}

/// Grows a tree by this many visits. Gives the visits of each legal move, in their order.
pub fn count_visits<G: Game + Clone>(game: &G, visits: u32, rng: &mut impl Rng) -> Vec<u32> {
    let mut root = Node::new(game.clone());
    root.expand();
    while root.visits < visits {
        visit(&mut root, game.mover().other(), rng);
    }
    let mut counts = Vec::new();
    for child in root.children {
        counts.push(child.visits);
    }
    counts
}

/// The legal move with the largest count, or `None` for a finished game.
pub fn most_visited<G: Game>(game: &G, counts: &[u32]) -> Option<G::Move> {
    let most = counts.iter().max()?;
    let index = counts.iter().position(|count| count == most)?;
    Some(game.legal_moves()[index])
}
