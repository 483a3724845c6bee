//! One move in the search tree, and its results so far.

use super::evaluator::Candidate;
use super::grid::{AREA, Spot};
use super::rave::RaveStats;

/// A larger value gives more tries to moves with a high prior and few visits.
const EXPLORATION: f32 = 0.5;
/// RAVE's guess counts as this many visits.
const RAVE_VISITS: f32 = 4.0;
/// RAVE overrates a move, because it ignores the opponent's reply. So we subtract this much.
const RAVE_BIAS: f32 = 0.06;

/// What is proved about a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proof {
    Wins,
    Loses,
}

/// A move. Its numbers are from the point of view of the player who makes it.
#[derive(Default)]
pub struct Node {
    spot: u16,
    /// How many times this node has been expanded, that is, given more replies.
    pub expansions: u8,
    pub proof: Option<Proof>,
    pub visits: u32,
    /// The share of games won after this move.
    pub mean: f32,
    /// How good the move looked before it was tried. The priors of a node's replies add up to about
    /// 1.
    pub prior: f32,
    /// The playouts in which the player got this cell, now or later, and those won.
    rave_games: f32,
    rave_wins: f32,
    pub children: Vec<Node>,
}

impl Node {
    pub fn new(spot: Spot) -> Node {
        Node {
            spot: spot as u16,
            ..Node::default()
        }
    }

    pub fn spot(&self) -> Spot {
        self.spot.into()
    }

    /// Proves that this move loses to a reply, and forgets the other replies.
    pub fn refute_with(&mut self, spot: Spot) {
        let mut reply = Node::new(spot);
        reply.proof = Some(Proof::Wins);
        self.children = vec![reply];
        self.proof = Some(Proof::Loses);
    }

    /// Whether there are replies, and all of them are proved to lose.
    pub fn has_only_refuted_replies(&self) -> bool {
        let loses = |reply: &Node| reply.proof == Some(Proof::Loses);
        !self.children.is_empty() && self.children.iter().all(loses)
    }

    // ANCHOR: choose
    /// RAVE's estimate of this move's share of wins. With no games yet, it is `usual`.
    pub fn rave(&self, usual: f32) -> f32 {
        (self.rave_wins + 0.5 * usual) / (self.rave_games + 0.5)
    }

    /// The reply to try next: one that has done well, looks good, or has had few tries.
    pub fn choose(&mut self) -> Option<&mut Node> {
        let exploration = EXPLORATION * (self.visits as f32).sqrt();
        let usual = 1.0 - self.mean;
        let mut best = (f32::MIN, None);
        for child in &mut self.children {
            let visits = child.visits as f32;
            let guess = child.rave(usual) - RAVE_BIAS;
            let wins = visits * child.mean + RAVE_VISITS * guess;
            let score = (wins + exploration * child.prior) / (visits + RAVE_VISITS);
            if score > best.0 && child.proof != Some(Proof::Loses) {
                best = (score, Some(child));
            }
        }
        best.1
    }
    // ANCHOR_END: choose

    /// Counts a playout, in which this move's player won this share of the games.
    pub fn record(&mut self, share: f32) {
        self.visits = self.visits.saturating_add(1);
        // Much smaller steps would be lost in the rounding of an `f32`.
        self.mean += (share - self.mean) / self.visits.min(100_000) as f32;
    }

    // ANCHOR: rave
    /// Credits each reply with every game in which its player ended up with that cell.
    pub fn record_rave(&mut self, rave_table: &[RaveStats; AREA]) {
        for child in &mut self.children {
            let stats = rave_table[child.spot()];
            child.rave_games += stats.games;
            child.rave_wins += stats.wins;
        }
    }
    // ANCHOR_END: rave

    /// Makes the best `most` candidates this node's replies. An existing reply keeps its results.
    pub fn set_children(&mut self, mut candidates: Vec<Candidate>, most: usize) {
        if candidates.len() > most {
            // The spot breaks ties, so that every version of Rust keeps the same ones.
            let best_first = |a: &Candidate, b: &Candidate| {
                b.weight.total_cmp(&a.weight).then(a.spot.cmp(&b.spot))
            };
            candidates.select_nth_unstable_by(most, best_first);
            candidates.truncate(most);
            candidates.sort_unstable_by(best_first);
        }
        let total: f32 = candidates.iter().map(|candidate| candidate.weight).sum();
        let mut old = std::mem::replace(&mut self.children, Vec::with_capacity(candidates.len()));
        for Candidate { spot, weight, .. } in candidates {
            let known = old.iter().position(|child| child.spot() == spot);
            let child = known.map_or(Node::new(spot), |index| old.swap_remove(index));
            self.children.push(Node {
                prior: weight / total,
                ..child
            });
        }
        // A reply that has dropped off the list stays if it has been doing well.
        old.retain(|child| child.visits > self.visits / 16);
        self.children.append(&mut old);
    }

    /// The number of nodes from here down.
    pub fn count(&self) -> usize {
        1 + self.children.iter().map(Node::count).sum::<usize>()
    }

    /// If there are more than `most` nodes, cuts the least visited branches until half are left.
    pub fn prune_to(&mut self, most: usize) {
        if self.count() > most {
            for visits in (3..u32::BITS).map(|power| 1 << power) {
                self.prune(visits);
                if self.count() <= most / 2 {
                    break;
                }
            }
        }
    }

    /// Forgets what lies below each move with fewer visits than this. It can grow again.
    fn prune(&mut self, visits: u32) {
        for child in &mut self.children {
            if child.visits < visits {
                child.children = Vec::new();
                child.expansions = 0;
            } else {
                child.prune(visits);
            }
        }
    }
}
