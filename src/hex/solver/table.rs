//! The positions that the search has met, within a limit on memory.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};

use super::node::{Move, Node, NodeId};
use crate::hex::analysis::{CellSet, Stones};

/// The key is the whole position and not just its hash, so two positions are never confused.
#[derive(Clone, Debug)]
pub(super) struct Table<S> {
    nodes: Vec<Node<S>>,
    ids: HashMap<Stones<S>, NodeId>,
    bytes: usize,
    limit: usize,
}

impl<S: CellSet> Table<S> {
    pub fn new(limit: usize) -> Self {
        Table {
            nodes: Vec::new(),
            ids: HashMap::new(),
            bytes: 0,
            limit,
        }
    }

    pub fn find(&self, stones: Stones<S>) -> Option<NodeId> {
        self.ids.get(&stones).copied()
    }

    pub fn is_full(&self) -> bool {
        self.bytes >= self.limit || self.nodes.len() == NodeId::MAX as usize
    }

    pub fn add(&mut self, stones: Stones<S>, node: Node<S>) -> NodeId {
        let id = self.nodes.len() as NodeId;
        self.bytes = self.bytes.saturating_add(bytes_for(&node));
        self.nodes.push(node);
        self.ids.insert(stones, id);
        id
    }

    /// Forgets every node that the search from `root` no longer leads to: most of them lie under
    /// moves that have been refuted. Returns whether that freed enough to be worth going on.
    pub fn make_room(&mut self, root: Stones<S>) -> bool {
        let mut kept = vec![false; self.nodes.len()];
        let mut to_visit = Vec::from_iter(self.find(root));
        while let Some(id) = to_visit.pop() {
            if !std::mem::replace(&mut kept[id as usize], true) {
                to_visit.extend(self[id].moves().iter().filter_map(|tried| tried.node));
            }
        }

        let mut next_id = 0..;
        let renumber = |&kept: &bool| if kept { next_id.next() } else { None };
        let new_ids: Vec<Option<NodeId>> = kept.iter().map(renumber).collect();
        self.ids
            .retain(|_, id| new_ids[*id as usize].map(|new| *id = new).is_some());
        let mut kept = kept.into_iter();
        self.nodes.retain(|_| kept.next() == Some(true));
        for node in &mut self.nodes {
            if let Node::Open(open) = node {
                for tried in &mut open.moves {
                    tried.node = tried.node.and_then(|id| new_ids[id as usize]);
                }
            }
        }
        self.bytes = self
            .nodes
            .iter()
            .map(bytes_for)
            .fold(0, usize::saturating_add);
        self.bytes < self.limit / 2 && !self.is_full()
    }
}

/// A generous estimate of the memory that a node will ever take.
fn bytes_for<S>(node: &Node<S>) -> usize {
    // While a `Vec` or a `HashMap` grows, it holds its old block and one twice as large.
    let entry = 3 * (size_of::<Node<S>>() + size_of::<(Stones<S>, NodeId)>());
    let Node::Open(open) = node else {
        return entry;
    };
    // Each move that is refuted leaves a threat behind.
    let threats = open.threats.len() + open.moves.len();
    entry + open.moves.capacity() * size_of::<Move>() + threats * size_of::<S>()
}

impl<S> Index<NodeId> for Table<S> {
    type Output = Node<S>;

    fn index(&self, id: NodeId) -> &Node<S> {
        &self.nodes[id as usize]
    }
}

impl<S> IndexMut<NodeId> for Table<S> {
    fn index_mut(&mut self, id: NodeId) -> &mut Node<S> {
        &mut self.nodes[id as usize]
    }
}
