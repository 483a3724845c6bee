//! The opponent's search. The caller runs it a few playouts at a time.

use std::collections::BTreeMap;
use std::fmt;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::evaluator::Evaluator;
use super::grid::{self, Grid};
use super::level::{Level, Skill};
use super::network::TRAINED;
use super::node::{Node, Proof};
use super::tactics;
use super::tree_search::TreeSearch;
use crate::hex::{Cell, Position};

/// A tree with more nodes than this loses its least visited branches. A node takes 48 bytes.
const MOST_NODES: usize = 800_000;
const PLAYOUTS_BETWEEN_COUNTS: u32 = 20_000;
/// How many playouts to spend on choosing a move in a lost position.
const PLAYOUTS_WHEN_LOST: u64 = 2_000;

/// The search for the best move in one position.
///
/// A *playout* follows one line of play down the tree and finishes it at random in 64 ways.
/// The same calls with the same seed give the same moves on every machine, however the playouts
/// are sliced. A search stays within about 64 MB.
pub struct Search {
    skill: Skill,
    max_playouts: u64,
    tree: TreeSearch,
    root: Node,
    playouts: u64,
    until_count: u32,
    /// Once the position is proved lost, the number of playouts at which to stop.
    limit_when_lost: Option<u64>,
}

impl Search {
    /// A search that has not begun.
    pub fn new(position: &Position, level: Level, seed: u64) -> Search {
        let (skill, max_playouts) = level.settings();
        Search {
            max_playouts,
            ..Search::with_skill(position, skill, seed)
        }
    }

    /// For the benchmark that measures each idea. It may change in any release.
    #[doc(hidden)]
    pub fn with_skill(position: &Position, skill: Skill, seed: u64) -> Search {
        let grid = Grid::new(position);
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let evaluator = Evaluator::new(skill, TRAINED.clone(), &grid, rng);
        let mut search = Search {
            skill,
            max_playouts: u64::MAX,
            tree: TreeSearch::new(grid, evaluator),
            root: Node::default(),
            playouts: 0,
            until_count: PLAYOUTS_BETWEEN_COUNTS,
            limit_when_lost: None,
        };
        search.set_position(position);
        search
    }

    /// Changes the position, and counts playouts from 0 again. If the new position follows from the
    /// old one, that part of the tree is kept.
    pub fn set_position(&mut self, position: &Position) {
        let target = Grid::new(position);
        if target.size != self.tree.grid.size {
            self.tree.tactics = tactics::for_size(target.size);
        }
        if !self.follow_moves_to(&target) {
            self.tree.grid = target;
            self.root = Node::default();
        }
        // Two trees cannot be reused: that of a lost position ignores proofs, and a pruned node no
        // longer has the move that proved it.
        if self.limit_when_lost.take().is_some() || self.root.children.is_empty() {
            self.root = Node::default();
        }
        self.playouts = 0;
        self.tree.evaluator.skill = self.skill;

        if position.board().winner().is_some() {
            self.root = Node::default();
        } else if let Some(spot) = self.tree.tactics.finishing_move(&self.tree.grid) {
            self.root.refute_with(spot);
        } else {
            self.tree.start(&mut self.root);
            self.restart_if_lost();
        }
    }

    // ANCHOR: reuse
    /// Plays the stones that `target` has gained, keeping the branch of the tree below each.
    fn follow_moves_to(&mut self, target: &Grid) -> bool {
        let grid = &mut self.tree.grid;
        if grid.size != target.size {
            return false;
        }
        loop {
            let is_next = |&spot: &usize| target.stones[spot] == Some(grid.to_move);
            let Some(spot) = grid.empty_spots().find(is_next) else {
                return grid.stones == target.stones && grid.to_move == target.to_move;
            };
            grid.play(spot);
            let mut replies = std::mem::take(&mut self.root.children).into_iter();
            self.root = replies
                .find(|reply| reply.spot() == spot)
                .unwrap_or_default();
        }
    }
    // ANCHOR_END: reuse

    /// Plays this many more playouts, or fewer if the search [is finished](Search::is_finished).
    pub fn run(&mut self, playouts: u64) {
        for _ in 0..playouts {
            if self.is_finished() {
                break;
            }
            self.tree.play_out(&mut self.root);
            self.playouts += 1;
            self.restart_if_lost();
            self.until_count -= 1;
            if self.until_count == 0 {
                self.until_count = PLAYOUTS_BETWEEN_COUNTS;
                self.root.prune_to(MOST_NODES);
            }
        }
    }

    /// In a lost position, every move loses against perfect play. But the other player may make a
    /// mistake, so forget the proof and look for the move that wins the most random games.
    fn restart_if_lost(&mut self) {
        if self.root.proof != Some(Proof::Wins) {
            return;
        }
        self.limit_when_lost = Some(self.playouts + PLAYOUTS_WHEN_LOST);
        self.tree.evaluator.skill = Skill::Network;
        self.root = Node::default();
        let mut passed = self.tree.grid.clone();
        passed.to_move = passed.to_move.other();
        match self.tree.tactics.finishing_move(&passed) {
            Some(threat) => self.root.children.push(Node::new(threat)),
            None => self.tree.start(&mut self.root),
        }
    }

    /// The playouts spent on this position.
    pub fn playouts(&self) -> u64 {
        self.playouts
    }

    /// Whether more time would change nothing: the move is clear, or the level thinks no further.
    pub fn is_finished(&self) -> bool {
        self.root.proof.is_some()
            || self.root.children.len() <= 1
            || self.playouts >= self.limit_when_lost.unwrap_or(self.max_playouts)
    }

    /// The best move so far. It is `None` only when the game is over.
    pub fn best_move(&self) -> Option<Cell> {
        best_move_of([self])
    }
}

/// Prints a summary, because the tree may have a million nodes.
impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Search")
            .field("playouts", &self.playouts)
            .field("best_move", &self.best_move())
            .finish_non_exhaustive()
    }
}

/// The best move according to several searches of one position, each with a seed of its own.
pub fn best_move_of<'a>(searches: impl IntoIterator<Item = &'a Search>) -> Option<Cell> {
    let mut searches: Vec<&Search> = searches.into_iter().collect();
    // If one search has proved the position lost, ask only those that have. The others have refuted
    // just the best moves, so they would vote for worse ones.
    if searches
        .iter()
        .any(|search| search.limit_when_lost.is_some())
    {
        searches.retain(|search| search.limit_when_lost.is_some());
    }
    // For each move: its proof, and then its visits. A proof counts for more than any visits.
    let mut votes: BTreeMap<Cell, (i8, f64)> = BTreeMap::new();
    for root in searches.iter().map(|search| &search.root) {
        for child in &root.children {
            let (proved, visits) = votes.entry(grid::cell(child.spot())).or_default();
            match child.proof {
                Some(Proof::Wins) => *proved = 1,
                Some(Proof::Loses) => *proved = -1,
                None => {}
            }
            // One visit tells us little, so in a very short search RAVE and the prior decide.
            let estimate = child.rave(1.0 - root.mean) + child.prior;
            *visits += f64::from(child.visits.saturating_sub(1)) + f64::from(estimate);
        }
    }
    let best = votes
        .into_iter()
        .max_by(|(_, a), (_, b)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    best.map(|(cell, _)| cell)
}
