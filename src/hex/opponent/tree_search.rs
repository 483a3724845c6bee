//! One playout: down the tree, 64 games at its end, and back up with the result.

use super::evaluator::Evaluator;
use super::game_mask::{GameMask, all_if, share};
use super::grid::{Grid, Spot};
use super::level::Skill;
use super::node::{Node, Proof};
use super::rave::RaveTable;
use super::tactics::{self, Tactics, Verdict};
use crate::hex::Color;

/// One step of progressive widening: as a node gets more visits, it gets more replies.
struct Expansion {
    visits: u32,
    replies: usize,
    /// How many batches of games are played to rank the replies.
    rounds: u32,
    /// Whether to look for virtual connections.
    examine: bool,
}

#[rustfmt::skip]
const EXPANSIONS: [Expansion; 5] = [
    Expansion { visits: 1, replies: 6, rounds: 1, examine: false },
    Expansion { visits: 24, replies: 12, rounds: 2, examine: false },
    Expansion { visits: 120, replies: 20, rounds: 4, examine: true },
    Expansion { visits: 4_000, replies: 48, rounds: 8, examine: true },
    // Only when every reply so far has been refuted.
    Expansion { visits: u32::MAX, replies: usize::MAX, rounds: 1, examine: true },
];
/// The root starts at this step, without waiting for visits.
const ROOT_EXPANSION: u8 = 3;

/// How a playout ended.
enum Outcome {
    /// 64 games were played, and the player to move won these.
    Played(GameMask),
    /// The result is proved: `true` if the player to move wins.
    Proved(bool),
}

/// Monte Carlo tree search. `grid` always holds the position of the node being visited.
pub struct TreeSearch {
    pub grid: Grid,
    pub evaluator: Evaluator,
    pub tactics: Box<dyn Tactics>,
    rave_table: Box<RaveTable>,
}

impl TreeSearch {
    pub fn new(grid: Grid, evaluator: Evaluator) -> TreeSearch {
        let tactics = tactics::for_size(grid.size);
        TreeSearch {
            grid,
            evaluator,
            tactics,
            rave_table: Box::new(RaveTable::new()),
        }
    }

    /// Gets ready to search from the grid's position, where `root` is the last move.
    pub fn start(&mut self, root: &mut Node) {
        self.evaluator.set_root(&self.grid);
        if root.proof.is_none() && root.expansions <= ROOT_EXPANSION {
            root.expansions = ROOT_EXPANSION;
            self.expand(root);
            self.update_proof(root);
        }
    }

    /// Plays one playout.
    pub fn play_out(&mut self, root: &mut Node) {
        self.visit(root);
    }

    fn visit(&mut self, node: &mut Node) -> Outcome {
        let next_expansion = EXPANSIONS
            .get(usize::from(node.expansions))
            .map(|step| step.visits);
        let is_due = next_expansion.is_some_and(|visits| node.visits >= visits);
        if is_due && node.expansions > 0 && node.proof.is_none() {
            self.expand(node);
            self.update_proof(node);
        }
        let outcome = if let Some(proof) = node.proof {
            Outcome::Proved(proof == Proof::Loses)
        } else if let Some(child) = node.choose() {
            self.grid.play(child.spot());
            let outcome = self.visit(child);
            self.grid.undo();
            match outcome {
                Outcome::Played(lost) => Outcome::Played(!lost),
                Outcome::Proved(lost) => {
                    self.update_proof(node);
                    Outcome::Proved(!lost)
                }
            }
        } else {
            self.evaluator.run_network(&self.grid);
            let won = self.evaluator.play_out(&self.grid);
            if self.evaluator.skill >= Skill::Rave {
                let red_won = won ^ all_if(self.grid.to_move == Color::Blue);
                self.rave_table.count(&self.evaluator.boards, red_won);
            }
            // The first expansion reuses the games just played, to save time.
            if is_due && node.expansions == 0 {
                self.add_replies(node, None);
            }
            Outcome::Played(won)
        };
        match outcome {
            Outcome::Played(won) => {
                node.record(share(!won));
                if self.evaluator.skill >= Skill::Rave {
                    node.record_rave(self.rave_table.of(self.grid.to_move));
                }
            }
            Outcome::Proved(won) => node.record(f32::from(!won)),
        }
        outcome
    }

    /// A move loses if one reply wins. It wins only if every reply loses.
    fn update_proof(&mut self, node: &mut Node) {
        let wins = |reply: &Node| reply.proof == Some(Proof::Wins);
        if node.children.iter().any(wins) {
            node.proof = Some(Proof::Loses);
        }
        while node.proof.is_none() && node.has_only_refuted_replies() {
            if usize::from(node.expansions) == EXPANSIONS.len() {
                node.proof = Some(Proof::Wins);
            } else {
                self.expand(node);
            }
        }
    }

    /// Gives a node more replies, by its next step in `EXPANSIONS`.
    fn expand(&mut self, node: &mut Node) {
        let mut must_play = None;
        if EXPANSIONS[usize::from(node.expansions)].examine
            && self.evaluator.skill >= Skill::Connections
        {
            // ANCHOR: examine
            match self.tactics.examine(&self.grid) {
                Verdict::WinsWith(reply) => return node.refute_with(reply),
                Verdict::Loses => {
                    node.proof = Some(Proof::Wins);
                    return;
                }
                Verdict::MustPlay(spots) => must_play = Some(spots),
            }
            // ANCHOR_END: examine
        }
        self.evaluator.run_network(&self.grid);
        self.evaluator.play_out(&self.grid);
        self.add_replies(node, must_play);
    }

    /// Chooses a node's replies from the games just played.
    fn add_replies(&mut self, node: &mut Node, must_play: Option<Vec<Spot>>) {
        let expansion = &EXPANSIONS[usize::from(node.expansions)];
        let mut candidates = self.evaluator.candidates(&self.grid, expansion.rounds);
        if let Some(spots) = must_play {
            candidates.retain(|candidate| spots.contains(&candidate.spot));
            node.children.retain(|child| spots.contains(&child.spot()));
        }
        let can_rank = self.evaluator.skill >= Skill::Pivots;
        let most = if can_rank {
            expansion.replies
        } else {
            usize::MAX
        };
        node.set_children(candidates, most);
        node.expansions += 1;
    }
}
