//! Perfect play under any rules, worked out from the empty pile upwards.

use super::{LastStone, Pile, Rules};

/// Finds winning moves. It takes one step and one byte for each stone, whatever the largest
/// take, and keeps its table for the rest of the game.
///
/// ```
/// use nimm::pile::{Pile, Rules, Solver};
///
/// let mut solver = Solver::default();
/// assert_eq!(solver.winning_moves(&Pile::new(Rules::HANDOUT, 20)), [1]);
/// assert_eq!(solver.best_move(&Pile::new(Rules::HANDOUT, 19)), None);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    /// The rules that the table was made for.
    rules: Option<Rules>,
    /// At index `n`: can the player who leaves `n` stones force a win?
    good_to_leave: Vec<bool>,
}

impl Solver {
    /// Every move that keeps a win for the player to move, smallest first.
    pub fn winning_moves(&mut self, pile: &Pile) -> Vec<u32> {
        self.wins(pile).collect()
    }

    /// The largest winning move, or `None` if there is no winning move.
    pub fn best_move(&mut self, pile: &Pile) -> Option<u32> {
        self.wins(pile).next_back()
    }

    fn wins(&mut self, pile: &Pile) -> impl DoubleEndedIterator<Item = u32> {
        let stones = pile.stones();
        if self.rules != Some(pile.rules()) || self.good_to_leave.len() < stones as usize {
            self.rules = Some(pile.rules());
            self.good_to_leave = good_to_leave(pile.rules(), stones);
        }
        (1..=pile.most()).filter(move |taken| self.good_to_leave[(stones - taken) as usize])
    }
}

/// For each pile smaller than `stones`: can the player who leaves it force a win?
fn good_to_leave(rules: Rules, stones: u32) -> Vec<bool> {
    let mut table = Vec::new();
    // If any good pile is within reach, the nearest is. So we need not try every take.
    let mut nearest_good = None;

    for left in 0..stones {
        let most = Pile::new(rules, left).most();
        let mover_wins = nearest_good.is_some_and(|good| left - good <= most);
        let is_good = if left == 0 {
            rules.last_stone == LastStone::Wins
        } else if rules.earns_another_move(left) {
            mover_wins
        } else {
            !mover_wins
        };
        if is_good {
            nearest_good = Some(left);
        }
        table.push(is_good);
    }
    table
}
