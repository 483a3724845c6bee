//! H-search: builds one player's virtual connections from small ones to large.
//!
//! Every connection starts at a group of stones or at an edge. Between two empty cells there would
//! be too many, so there we use only neighbours and bridges.

use super::link::Link;
use super::set::CellSet;
use super::shape::{Shape, Stones};

/// Groups 0 and 1 are the player's edges, each with the stones that are joined to it.
const EDGES: usize = 2;

/// One end of a connection: a cell's number, or the number of cells plus a group's.
type Place = usize;

/// A player's virtual connections in one position. It is reused, to save allocating.
#[derive(Clone, Debug)]
pub(super) struct Connections<S> {
    cells: usize,
    empty: S,
    /// For each group, the empty cells that touch it.
    pub groups: Vec<S>,
    /// For each group, the empty cells with a full connection to it that has been built on.
    pub reached: Vec<S>,
    /// For each empty cell, the cells that a stone on it would capture or kill.
    pub gains: Vec<S>,
    /// For each cell, the far end and the carrier of each step to a neighbour or over a bridge.
    steps: Vec<Vec<(usize, S)>>,
    links: Vec<Link<S>>,
    /// Full connections to build on, by the size of their carriers.
    waiting: Vec<Vec<(usize, Place, S)>>,
    smallest: usize,
    found: Vec<S>,
    /// The first move and the carrier of the smallest semi-connection between the edges.
    pub winning: Option<(usize, S)>,
}

impl<S: CellSet> Connections<S> {
    pub fn new(shape: &Shape<S>) -> Self {
        let cells = shape.neighbours.len();
        let steps_from = |cell: usize| {
            let near = shape.neighbours[cell];
            let far = shape.around(near).without(near.with(cell)).cells();
            let bridges = far.map(|end| (end, near & shape.neighbours[end]));
            let bridges = bridges.filter(|(_, carrier)| carrier.len() == 2);
            near.cells()
                .map(|end| (end, S::EMPTY))
                .chain(bridges)
                .collect()
        };
        Connections {
            cells,
            empty: S::EMPTY,
            groups: Vec::new(),
            reached: Vec::new(),
            gains: vec![S::EMPTY; cells],
            steps: (0..cells).map(steps_from).collect(),
            links: Vec::new(),
            waiting: vec![Vec::new(); cells + 1],
            smallest: 0,
            found: Vec::new(),
            winning: None,
        }
    }

    /// Finds connections for a player who has not yet joined the edges. It stops when there are no
    /// more, when the player is proved to win, or when `keep_going` returns `false`.
    pub fn search(
        &mut self,
        shape: &Shape<S>,
        stones: Stones<S>,
        to_move: bool,
        keep_going: &mut dyn FnMut() -> bool,
    ) {
        self.start(shape, stones);
        for cell in self.empty.cells().take_while(|_| keep_going()) {
            let played = stones.plus(S::single(cell));
            self.gains[cell] = shape.claim(played).ours.without(played.ours);
        }
        while let Some((group, place, carrier)) = self.next_waiting() {
            if !self.link_mut(group, place).mark_used(carrier) {
                continue;
            }
            if let Some(other) = place.checked_sub(self.cells) {
                self.pass_through(group, other, carrier, Self::add_full);
                self.pass_through(other, group, carrier, Self::add_full);
            } else {
                self.reached[group] = self.reached[group].with(place);
                self.build_on_cell(group, place, carrier);
            }
            let has_won = to_move && self.winning.is_some();
            if has_won || !self.between_edges().full.is_empty() || !keep_going() {
                return;
            }
        }
    }

    pub fn between_edges(&self) -> &Link<S> {
        self.between(0, 1)
    }

    pub fn between(&self, group: usize, other: usize) -> &Link<S> {
        self.link(group, self.cells + other)
    }

    /// Finds the groups, each of which is connected to the cells that touch it.
    fn start(&mut self, shape: &Shape<S>, stones: Stones<S>) {
        self.empty = shape.empty(stones);
        self.groups.clear();
        let mut loose = stones.ours;
        for edge in shape.edges(stones.color) {
            let group = shape.flood(edge, loose);
            self.groups.push((edge | shape.around(group)) & self.empty);
            loose = loose.without(group);
        }
        while !loose.is_empty() {
            let group = shape.flood(S::single(loose.lowest()), loose);
            let touching = shape.around(group) & self.empty;
            if touching.len() > 1 {
                self.groups.push(touching);
            }
            loose = loose.without(group);
        }

        let count = self.groups.len();
        let links = count * (self.cells + count);
        self.links
            .resize_with(links.max(self.links.len()), Link::new);
        self.links[..links].iter_mut().for_each(Link::clear);
        self.waiting.iter_mut().for_each(Vec::clear);
        self.gains.fill(S::EMPTY);
        self.reached.clear();
        self.reached.resize(count, S::EMPTY);
        self.winning = None;
        for group in 0..count {
            for cell in self.groups[group].cells() {
                self.add_full(group, cell, S::EMPTY);
            }
        }
    }

    fn next_waiting(&mut self) -> Option<(usize, Place, S)> {
        loop {
            match self.waiting.get_mut(self.smallest)?.pop() {
                None => self.smallest += 1,
                next => return next,
            }
        }
    }

    /// The AND rule, for a new connection from a group to an empty cell.
    fn build_on_cell(&mut self, group: usize, cell: usize, carrier: S) {
        // A stone on `cell` joins two connections if they share no cell, or only cells it captures.
        let gain = self.gains[cell];
        let joined = |onward: S| {
            let overlap = carrier & onward;
            if overlap.is_empty() {
                Some((carrier | onward).with(cell))
            } else if overlap.is_within(gain) {
                Some((carrier | onward | gain).with(cell))
            } else {
                None
            }
        };
        let ends = self.empty.without(self.groups[group]);
        for index in 0..self.steps[cell].len() {
            let (end, step) = self.steps[cell][index];
            if ends.has(end)
                && step.is_within(self.empty)
                && let Some(semi) = joined(step).filter(|semi| !semi.has(end))
            {
                self.add_semi(group, end, semi);
            }
        }
        for other in (0..self.groups.len()).filter(|&other| other != group) {
            for index in 0..self.link(other, cell).used.len() {
                if let Some(semi) = joined(self.link(other, cell).used[index]) {
                    self.join_groups(group, other, cell, semi);
                }
            }
            if group >= EDGES && !self.groups[other].has(cell) {
                self.extend_to(other, group, cell, carrier);
            }
        }
    }

    /// Records a semi-connection between two groups, whose first move is `key`.
    fn join_groups(&mut self, group: usize, other: usize, key: usize, carrier: S) {
        if !self.add_semi(group, self.cells + other, carrier) {
            return;
        }
        let is_smaller = |(_, known): (usize, S)| carrier.len() < known.len();
        if group < EDGES && other < EDGES && self.winning.is_none_or(is_smaller) {
            self.winning = Some((key, carrier));
        }
        let add_semi = |this: &mut Self, from, place, carrier| {
            if place < this.cells {
                this.add_semi(from, place, carrier);
            }
        };
        self.pass_through(group, other, carrier, add_semi);
        self.pass_through(other, group, carrier, add_semi);
    }

    /// Extends a new connection from `from` to `through`, to every place that `through` reaches.
    fn pass_through(
        &mut self,
        from: usize,
        through: usize,
        carrier: S,
        add: impl Fn(&mut Self, usize, Place, S),
    ) {
        // Skip a path through an edge: the part that starts at the edge is enough.
        if through < EDGES {
            return;
        }
        let cells = self.reached[through].without(carrier | self.groups[from]);
        let groups = (0..self.groups.len()).filter(|&other| other != from && other != through);
        let first_group = self.cells;
        for place in cells.cells().chain(groups.map(|other| first_group + other)) {
            for index in 0..self.link(through, place).used.len() {
                let onward = self.link(through, place).used[index];
                if !onward.meets(carrier) {
                    add(self, from, place, carrier | onward);
                }
            }
        }
    }

    /// Extends every connection from `from` to `through`, by a new one from `through` to `cell`.
    fn extend_to(&mut self, from: usize, through: usize, cell: usize, onward: S) {
        let taken = onward.with(cell);
        for index in 0..self.between(from, through).used.len() {
            let carrier = self.between(from, through).used[index];
            if !carrier.meets(taken) {
                self.add_full(from, cell, carrier | onward);
            }
        }
        for index in 0..self.between(from, through).semi.len() {
            let carrier = self.between(from, through).semi[index];
            if !carrier.meets(taken) {
                self.add_semi(from, cell, carrier | onward);
            }
        }
    }

    fn add_full(&mut self, group: usize, place: Place, carrier: S) {
        if self.link_mut(group, place).add_full(carrier) {
            let size = carrier.len();
            self.waiting[size].push((group, place, carrier));
            self.smallest = self.smallest.min(size);
        }
    }

    /// Records a semi-connection and the full ones that it completes. Returns whether it is new.
    fn add_semi(&mut self, group: usize, place: Place, carrier: S) -> bool {
        let index = self.index(group, place);
        let link = &mut self.links[index];
        if !link.add_semi(carrier) {
            return false;
        }
        // The opponent gains nothing in cells that the stone at the far end captures.
        let gain = self.gains.get(place).copied().unwrap_or(S::EMPTY);
        link.complete(gain, &mut self.found);
        while let Some(full) = self.found.pop() {
            self.add_full(group, place, full);
        }
        true
    }

    /// Two groups share one link, which is kept with the earlier of them.
    fn index(&self, group: usize, place: Place) -> usize {
        let row = self.cells + self.groups.len();
        match place.checked_sub(self.cells) {
            Some(other) if other < group => other * row + self.cells + group,
            _ => group * row + place,
        }
    }

    fn link(&self, group: usize, place: Place) -> &Link<S> {
        &self.links[self.index(group, place)]
    }

    fn link_mut(&mut self, group: usize, place: Place) -> &mut Link<S> {
        let index = self.index(group, place);
        &mut self.links[index]
    }
}
