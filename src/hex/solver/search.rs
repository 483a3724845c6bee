//! Depth-first proof-number search: always work where a proof looks cheapest.

use super::monitor::Monitor;
use super::node::{Move, Node, NodeId, Proof, ProofNumbers};
use super::solution::Unknown;
use super::table::Table;
use super::templates::{Cursor, Templates};
use crate::hex::analysis::{Analysis, Analyzer, CellSet, Shape, Stones, carrier_of_loss};

/// A search on a board of one size. Every position in its table has been filled in.
#[derive(Clone, Debug)]
pub(super) struct Search<S> {
    analyzer: Analyzer<S>,
    table: Table<S>,
    templates: Templates<S>,
}

/// A node's proof numbers, and the move to search next.
struct Choice {
    numbers: ProofNumbers,
    /// The rank of the move that looks easiest to win with.
    best: usize,
    /// The work to win with the second easiest move.
    runner_up: u64,
}

impl<S: CellSet> Search<S> {
    pub fn new(size: usize, memory: usize) -> Self {
        Search {
            analyzer: Analyzer::new(size),
            table: Table::new(memory),
            templates: Templates::new(),
        }
    }

    pub fn shape(&self) -> &Shape<S> {
        &self.analyzer.shape
    }

    /// Proves who wins a position.
    pub fn prove(&mut self, stones: Stones<S>, monitor: &mut Monitor) -> Result<Proof<S>, Unknown> {
        let filled = self.shape().fill_in(stones);
        loop {
            match self.prove_until_full(filled, monitor) {
                Err(Unknown::OutOfMemory) if self.table.make_room(filled) => {}
                result => return result.map(|proof| proof.before_fill_in(stones, filled)),
            }
        }
    }

    fn prove_until_full(
        &mut self,
        stones: Stones<S>,
        monitor: &mut Monitor,
    ) -> Result<Proof<S>, Unknown> {
        let id = self.find_or_add(stones, monitor)?;
        loop {
            match self.table[id] {
                Node::Proved(proof) => return Ok(proof),
                Node::Open(_) => self.search_below(id, stones, ProofNumbers::UNLIMITED, monitor)?,
            }
        }
    }

    fn find_or_add(&mut self, stones: Stones<S>, monitor: &mut Monitor) -> Result<NodeId, Unknown> {
        if let Some(id) = self.table.find(stones) {
            return Ok(id);
        }
        if self.table.is_full() {
            return Err(Unknown::OutOfMemory);
        }
        let analysis = match self.templates.best_win(stones, Cursor::default()) {
            Some((key, carrier)) => Analysis::Won { key, carrier },
            None => self.analyzer.analyze(stones, &mut || monitor.tick()),
        };
        monitor.count_position()?;
        let node = match analysis {
            Analysis::Won { key, carrier } => Node::Proved(Proof::Won { key, carrier }),
            Analysis::Lost { carrier } => Node::Proved(Proof::Lost { carrier }),
            Analysis::Open { moves, threats } => Node::open(&moves, threats),
        };
        let id = self.table.add(stones, node);
        self.update(id, stones);
        Ok(id)
    }

    // ANCHOR: search_below
    /// Searches below a node until it is proved, or looks harder than `limit`.
    fn search_below(
        &mut self,
        id: NodeId,
        stones: Stones<S>,
        limit: ProofNumbers,
        monitor: &mut Monitor,
    ) -> Result<(), Unknown> {
        while let Some(Choice {
            numbers,
            best,
            runner_up,
        }) = self.update(id, stones)
        {
            if numbers.to_win >= limit.to_win || numbers.to_lose >= limit.to_lose {
                break;
            }
            let chosen = self.table[id].moves()[best];
            let next = self.shape().fill_in(chosen.played(stones));
            if let Some(child) = chosen.node {
                // Search this move until it looks 25% harder than the second best.
                let limit = ProofNumbers {
                    to_win: limit.to_lose - (numbers.to_lose - self.numbers_after(chosen).to_win),
                    to_lose: limit
                        .to_win
                        .min(runner_up.saturating_add(runner_up / 4 + 1)),
                };
                self.search_below(child, next, limit, monitor)?;
                monitor.report()?;
            } else {
                let child = self.find_or_add(next, monitor)?;
                if let Node::Open(open) = &mut self.table[id] {
                    open.moves[best].node = Some(child);
                }
            }
        }
        Ok(())
    }
    // ANCHOR_END: search_below

    /// Brings a node up to date, and chooses a move unless the node is now proved.
    fn update(&mut self, id: NodeId, stones: Stones<S>) -> Option<Choice> {
        while let Some((tried, proof)) = self.proved_move(id) {
            self.apply_proof(id, stones, tried, proof);
        }
        self.apply_templates(id, stones);
        let choice = self.select_move(self.table[id].moves());
        let Node::Open(open) = &mut self.table[id] else {
            return None;
        };
        open.numbers = choice.numbers;
        Some(choice)
    }

    // ANCHOR: select_move
    /// To win we need one good move. To lose, every move must be refuted.
    fn select_move(&self, moves: &[Move]) -> Choice {
        // Look for the win in the best third. Others move up as those are refuted.
        let focus = moves.len().div_ceil(3);
        let (mut to_win, mut to_lose) = (u64::MAX, 0);
        let (mut best, mut runner_up) = (0, u64::MAX);
        for (rank, &candidate) in moves.iter().enumerate() {
            let reply = self.numbers_after(candidate);
            to_lose = ProofNumbers::MOST.min(to_lose + reply.to_win);
            if rank < focus {
                runner_up = runner_up.min(to_win.max(reply.to_lose));
                if reply.to_lose < to_win {
                    (best, to_win) = (rank, reply.to_lose);
                }
            }
        }
        Choice {
            numbers: ProofNumbers { to_win, to_lose },
            best,
            runner_up,
        }
    }
    // ANCHOR_END: select_move

    fn numbers_after(&self, candidate: Move) -> ProofNumbers {
        match candidate.node.map(|id| &self.table[id]) {
            Some(Node::Open(open)) => open.numbers,
            _ => ProofNumbers::UNTRIED,
        }
    }

    fn proved_move(&self, id: NodeId) -> Option<(Move, Proof<S>)> {
        let with_proof = |&tried: &Move| match self.table[tried.node?] {
            Node::Proved(proof) => Some((tried, proof)),
            Node::Open(_) => None,
        };
        self.table[id].moves().iter().find_map(with_proof)
    }

    // ANCHOR: apply_proof
    /// Learns from a move whose result, for the opponent, is now known.
    fn apply_proof(&mut self, id: NodeId, stones: Stones<S>, tried: Move, proof: Proof<S>) {
        let shape = &self.analyzer.shape;
        let played = tried.played(stones);
        match proof.before_fill_in(played, shape.fill_in(played)) {
            Proof::Lost { carrier } => {
                self.templates.add(shape, played.flipped(), carrier);
                let cell = usize::from(tried.cell);
                let (key, carrier) = (Some(cell), carrier.with(cell));
                self.table[id] = Node::Proved(Proof::Won { key, carrier });
            }
            // The reply that beats this move beats every move outside its carrier.
            Proof::Won { carrier, .. } => self.add_threat(id, stones, carrier),
        }
    }
    // ANCHOR_END: apply_proof

    fn apply_templates(&mut self, id: NodeId, stones: Stones<S>) {
        let Node::Open(open) = &mut self.table[id] else {
            return;
        };
        let since = std::mem::replace(&mut open.cursor, self.templates.cursor());
        if let Some((key, carrier)) = self.templates.best_win(stones, since) {
            self.table[id] = Node::Proved(Proof::Won { key, carrier });
            return;
        }
        for (key, carrier) in self.templates.wins(stones.flipped(), since) {
            match key {
                Some(_) => self.add_threat(id, stones, carrier),
                None => self.table[id] = Node::Proved(Proof::Lost { carrier }),
            }
        }
    }

    /// Removes the moves that do not stop this threat. With none left, the node is lost.
    fn add_threat(&mut self, id: NodeId, stones: Stones<S>, carrier: S) {
        let shape = &self.analyzer.shape;
        let Node::Open(open) = &mut self.table[id] else {
            return;
        };
        if open.threats.iter().any(|known| known.is_within(carrier)) {
            return;
        }
        let threat = shape.shrink(stones, carrier);
        open.threats.retain(|&known| !threat.is_within(known));
        open.threats.push(threat);
        open.moves.retain(|left| threat.has(left.cell.into()));
        if open.moves.is_empty() {
            let carrier = carrier_of_loss(shape, stones, std::mem::take(&mut open.threats));
            self.table[id] = Node::Proved(Proof::Lost { carrier });
        }
    }
}
