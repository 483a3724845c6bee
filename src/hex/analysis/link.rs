//! What is known about joining two places, and the OR rule.

use super::set::CellSet;

// With these limits a connection may be missed, but a false one is never found.
/// The most full connections between two places that are built on.
const MOST_FULL: usize = 12;
/// Beyond this many semi-connections, a new one is kept only if it avoids a cell that all the
/// others need.
const MOST_SEMI: usize = 16;
/// The most semi-connections that the OR rule combines.
const MOST_COMBINED: usize = 4;

// ANCHOR: link
/// The known ways to join two places. Each is kept as its carrier: the empty cells it needs.
#[derive(Clone, Debug)]
pub(super) struct Link<S> {
    /// Ways that work even if the opponent moves first.
    pub full: Vec<S>,
    /// Ways that work if we move first.
    pub semi: Vec<S>,
    /// The full ways that have been built on.
    pub used: Vec<S>,
    /// The cells that every semi-connection needs.
    shared: S,
}
// ANCHOR_END: link

impl<S: CellSet> Link<S> {
    pub fn new() -> Self {
        Link {
            full: Vec::new(),
            semi: Vec::new(),
            used: Vec::new(),
            shared: !S::EMPTY,
        }
    }

    /// Forgets everything, but keeps the memory for the next position.
    pub fn clear(&mut self) {
        self.full.clear();
        self.semi.clear();
        self.used.clear();
        self.shared = !S::EMPTY;
    }

    /// Records a full connection, unless it is of no help.
    pub fn add_full(&mut self, carrier: S) -> bool {
        if self.used.len() >= MOST_FULL || any_within(&self.full, carrier) {
            return false;
        }
        self.full.retain(|&known| !carrier.is_within(known));
        self.full.push(carrier);
        true
    }

    /// Marks a full connection as built on, unless better ones have been found while it waited.
    pub fn mark_used(&mut self, carrier: S) -> bool {
        let is_worth_it = self.used.len() < MOST_FULL && self.full.contains(&carrier);
        if is_worth_it {
            self.used.push(carrier);
        }
        is_worth_it
    }

    /// Records a semi-connection, unless it is of no help.
    #[inline]
    pub fn add_semi(&mut self, carrier: S) -> bool {
        let crowded = self.semi.len() >= MOST_SEMI && self.shared.is_within(carrier);
        if crowded || any_within(&self.full, carrier) || any_within(&self.semi, carrier) {
            return false;
        }
        self.semi.retain(|&known| !carrier.is_within(known));
        self.semi.push(carrier);
        self.shared = self.shared & carrier;
        true
    }

    /// The OR rule: semi-connections with no cell common to them all make a full connection.
    /// Finds those that the newest one completes. They may have `captured` cells in common,
    /// since the opponent gains nothing by playing there.
    pub fn complete(&self, captured: S, found: &mut Vec<S>) {
        if let Some((&newest, older)) = self.semi.split_last()
            && self.shared.is_within(captured)
            && self.used.len() < MOST_FULL
        {
            let combination = Combination {
                union: newest,
                common: newest,
                members: 1,
            };
            self.combine(combination, (1 << older.len().min(63)) - 1, captured, found);
        }
    }

    /// Tries to add each of the `candidates` to a combination. They are indices into `semi`.
    fn combine(
        &self,
        combination: Combination<S>,
        candidates: u64,
        captured: S,
        found: &mut Vec<S>,
    ) {
        let mut useful = u64::EMPTY;
        let mut common_to_all = combination.common;
        for index in candidates.cells() {
            let Combination { union, common, .. } = combination.with(self.semi[index]);
            if common == combination.common
                || any_within(&self.full, union)
                || any_within(found, union)
            {
                continue;
            }
            if common.is_empty() {
                found.push(union);
            } else if common.is_within(captured) {
                found.push(union | captured);
            } else {
                useful = useful.with(index);
                common_to_all = common_to_all & common;
            }
        }
        if useful != 0
            && combination.members + 2 <= MOST_COMBINED
            && common_to_all.is_within(captured)
        {
            // At least one member must avoid this cell, so try only those next. That skips repeats.
            let cell = combination.common.without(captured).lowest();
            for index in useful.cells().filter(|&index| !self.semi[index].has(cell)) {
                useful = useful.without(u64::single(index));
                self.combine(combination.with(self.semi[index]), useful, captured, found);
            }
        }
    }
}

/// Some semi-connections: the cells that any of them needs, and those that each of them needs.
#[derive(Clone, Copy)]
struct Combination<S> {
    union: S,
    common: S,
    members: usize,
}

impl<S: CellSet> Combination<S> {
    fn with(self, carrier: S) -> Self {
        Combination {
            union: self.union | carrier,
            common: self.common & carrier,
            members: self.members + 1,
        }
    }
}

/// Whether one of the known carriers is a subset of this one.
fn any_within<S: CellSet>(known: &[S], carrier: S) -> bool {
    // The lists are short, so checking every item is faster than `any`, which stops early.
    known
        .iter()
        .fold(false, |any, known| any | known.is_within(carrier))
}
