//! Templates: proved wins, stored without the stones that do not matter, so that they fit other
//! positions too.

use std::collections::VecDeque;

use crate::hex::analysis::{CellSet, Shape, Stones};

/// How many templates each colour keeps. Old ones rarely fit, and each costs time at every
/// position.
const KEPT: usize = 8192;

// ANCHOR: template
/// A player with stones on `needed`, and no enemy stone in `zone`, wins even moving second.
#[derive(Clone, Copy, Debug)]
struct Template<S> {
    needed: S,
    zone: S,
}

impl<S: CellSet> Template<S> {
    /// The key and the carrier of our win, if the template fits or lacks just one stone.
    fn win(self, stones: Stones<S>) -> Option<(Option<usize>, S)> {
        if self.zone.meets(stones.theirs) {
            return None;
        }
        let mut missing = self.needed.without(stones.ours).cells();
        let key = missing.next();
        let carrier = self.zone.without(stones.ours);
        missing.next().is_none().then_some((key, carrier))
    }
}
// ANCHOR_END: template

/// How many templates each colour had at some moment. A node uses it to read only the newer ones.
pub(super) type Cursor = [u32; 2];

#[derive(Clone, Debug)]
pub(super) struct Templates<S> {
    by_color: [VecDeque<Template<S>>; 2],
    added: Cursor,
}

impl<S: CellSet> Templates<S> {
    pub fn new() -> Self {
        Templates {
            by_color: Default::default(),
            added: Cursor::default(),
        }
    }

    pub fn cursor(&self) -> Cursor {
        self.added
    }

    /// Notes that we win with these stones and this carrier, though the opponent is to move.
    pub fn add(&mut self, shape: &Shape<S>, stones: Stones<S>, carrier: S) {
        let color = stones.color as usize;
        let needed = shape.needed(stones, carrier);
        let zone = needed | carrier;
        self.by_color[color].truncate(KEPT - 1);
        self.by_color[color].push_front(Template { needed, zone });
        self.added[color] = self.added[color].wrapping_add(1);
    }

    /// The key and the carrier of each win that the templates added after `since` give us.
    pub fn wins(&self, stones: Stones<S>, since: Cursor) -> Vec<(Option<usize>, S)> {
        let color = stones.color as usize;
        let unread = self.added[color].wrapping_sub(since[color]);
        let templates = self.by_color[color].iter().take(unread as usize);
        templates
            .filter_map(|template| template.win(stones))
            .collect()
    }

    /// Of those wins, the one that needs the fewest cells.
    pub fn best_win(&self, stones: Stones<S>, since: Cursor) -> Option<(Option<usize>, S)> {
        let wins = self.wins(stones, since).into_iter();
        wins.min_by_key(|(_, carrier)| carrier.len())
    }
}
