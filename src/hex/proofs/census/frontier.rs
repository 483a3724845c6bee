//! The frontier: all that we must remember about the filled cells, to know who wins in the end.

use crate::hex::Color;

/// The limit on a board's shorter side. Each cell more about triples the work.
pub const MAX_SHORT_SIDE: usize = 12;

/// The name of some connected stones. Red groups are even, and blue groups are odd.
type Group = u8;

/// The red stones that are joined to the top edge.
const TOP: Group = 0;
/// The blue stones that are joined to the left edge.
const LEFT: Group = 1;
/// The blue stones that are joined to the right edge, but not to the left.
const RIGHT: Group = 3;
/// The names from here on are for groups that are joined to none of these edges.
const FIRST_LOOSE: Group = 4;
/// This name and the next are free for a new stone: a frontier is too short to need them.
const UNUSED: Group = FIRST_LOOSE + 2 * MAX_SHORT_SIDE as Group;

/// The group of the lowest stone in each column, and whether Blue has a chain already.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Frontier {
    groups: [Group; MAX_SHORT_SIDE],
    blue_has_won: bool,
}

impl Frontier {
    /// Before the first stone, the top edge counts as a row of red stones.
    pub(super) const START: Frontier = Frontier {
        groups: [TOP; MAX_SHORT_SIDE],
        blue_has_won: false,
    };

    /// The frontier after one more stone in this column of a board this wide.
    pub(super) fn after(mut self, color: Color, column: usize, width: usize) -> Frontier {
        let parity = Group::from(color == Color::Blue);
        let groups = &mut self.groups[..width];

        // The stone touches the frontier to its left, above it, and above to its right.
        // Where the board ends, it touches a blue edge instead.
        let left = if column > 0 { groups[column - 1] } else { LEFT };
        let right = groups.get(column + 1).copied().unwrap_or(RIGHT);
        let touched = [left, groups[column], right];
        let is_joined = |group: &Group| group % 2 == parity && touched.contains(group);
        self.blue_has_won |= is_joined(&LEFT) && is_joined(&RIGHT);

        // The lowest name survives, so a group that reaches an edge keeps that edge's name.
        let lowest = touched.into_iter().filter(is_joined).min();
        let name = lowest.unwrap_or(UNUSED + parity);
        for group in groups.iter_mut().filter(|group| is_joined(group)) {
            *group = name;
        }
        groups[column] = name;

        forget_what_is_settled(groups, self.blue_has_won);
        rename_in_order(groups);
        self
    }

    /// Whether Red and Blue have chains, once the frontier is the bottom row.
    pub(super) fn winners(self, width: usize) -> (bool, bool) {
        (self.groups[..width].contains(&TOP), self.blue_has_won)
    }
}

/// Merges the groups of a colour whose result cannot change, to have fewer frontiers.
/// Each colour is judged by its own stones alone. If we dropped Red because Blue has won, we would
/// assume the theorem that we are checking.
fn forget_what_is_settled(groups: &mut [Group], blue_has_won: bool) {
    let red_is_cut_off = !groups.contains(&TOP);
    for group in groups {
        let is_red = group.is_multiple_of(2);
        if is_red && red_is_cut_off {
            *group = FIRST_LOOSE;
        } else if !is_red && blue_has_won {
            *group = LEFT;
        }
    }
}

/// Names the loose groups from left to right, so that frontiers connected alike are equal.
fn rename_in_order(groups: &mut [Group]) {
    let mut new_names = [None; UNUSED as usize + 2];
    let mut next = FIRST_LOOSE;
    for group in groups.iter_mut().filter(|group| **group >= FIRST_LOOSE) {
        let parity = *group % 2;
        *group = *new_names[usize::from(*group)].get_or_insert_with(|| {
            let name = next + parity;
            next += 2;
            name
        });
    }
}
