//! Two players that judge a move by random games. They are simple, and play any [`Game`].

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Game, Player, random_move};

/// Plays random moves to the end of the game, and returns the winner.
fn playout<G: Game>(mut game: G, rng: &mut impl Rng) -> Option<Player> {
    while let Some(chosen) = random_move(&game, rng) {
        game = game.after(chosen).ok()?;
    }
    game.winner()
}

/// The move after which we win the most random games, with the playouts shared out evenly.
pub fn flat_move<G: Game>(game: &G, playouts: u32, rng: &mut impl Rng) -> Option<G::Move> {
    let moves = game.moves();
    let each = playouts.div_ceil(moves.len().max(1) as u32);
    moves.into_iter().max_by_key(|&chosen| {
        let next = game.after(chosen).ok()?;
        let winners = (0..each).map(|_| playout(next.clone(), rng));
        Some(
            winners
                .filter(|&winner| winner == Some(game.turn()))
                .count(),
        )
    })
}

/// A position in the tree. `wins` are those of the player who moved into it.
struct Node<G: Game> {
    game: G,
    untried: Vec<G::Move>,
    children: Vec<(G::Move, Node<G>)>,
    visits: u32,
    wins: u32,
}

impl<G: Game> Node<G> {
    fn new(game: G, rng: &mut impl Rng) -> Self {
        let mut untried = game.moves();
        untried.shuffle(rng);
        Node {
            game,
            untried,
            children: Vec::new(),
            visits: 0,
            wins: 0,
        }
    }

    /// The share of games won, plus a bonus that grows while a move is not tried.
    fn ucb(&self, parent_visits: u32) -> f64 {
        const EXPLORATION: f64 = 0.5;
        let visits = f64::from(self.visits);
        let bonus = (f64::from(parent_visits).ln() / visits).sqrt();
        f64::from(self.wins) / visits + EXPLORATION * bonus
    }

    /// Plays one game through this node, and returns its winner.
    fn visit(&mut self, mover: Player, rng: &mut impl Rng) -> Option<Player> {
        let (turn, visits) = (self.game.turn(), self.visits);
        let winner = if visits == 0 {
            playout(self.game.clone(), rng)
        } else if let Some(chosen) = self.untried.pop() {
            let mut child = Node::new(self.game.after(chosen).ok()?, rng);
            let winner = child.visit(turn, rng);
            self.children.push((chosen, child));
            winner
        } else {
            let children = self.children.iter_mut().map(|(_, child)| child);
            match children.max_by(|a, b| a.ucb(visits).total_cmp(&b.ucb(visits))) {
                Some(child) => child.visit(turn, rng),
                None => self.game.winner(),
            }
        };
        self.visits += 1;
        self.wins += u32::from(winner == Some(mover));
        winner
    }
}

/// The move that a tree search visits most.
pub fn tree_move<G: Game>(game: &G, playouts: u32, rng: &mut impl Rng) -> Option<G::Move> {
    let mut root = Node::new(game.clone(), rng);
    for _ in 0..playouts.max(2) {
        root.visit(game.turn().other(), rng);
    }
    let best = root
        .children
        .iter()
        .max_by_key(|(_, child)| (child.visits, child.wins));
    best.map(|&(chosen, _)| chosen)
}
