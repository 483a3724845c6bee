//! Who wins, and with which moves: by arithmetic, with no search.

use super::{LastStone, Move, Position};

/// The verdict on a position, and the numbers that lead to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Each heap's Grundy value: its size in Nim, and its remainder for takes 1 to k.
    pub values: Vec<u64>,
    /// The values added in binary without carrying.
    pub nim_sum: u64,
    /// The last object loses and no value is above 1, so the nim-sum's verdict is reversed.
    pub misere_exception: bool,
    /// Whether the player to move wins with perfect play.
    pub mover_wins: bool,
    /// Every move that keeps a win, in order of heap and then of take. There is none if the
    /// mover loses, or if the game is over.
    pub winning_moves: Vec<Move>,
}

impl Position {
    /// Solves the position. The time grows with the number of heaps, but not with their sizes.
    pub fn analyze(&self) -> Analysis {
        let value_of = |&size| self.takes().grundy_value(size);
        let values: Vec<u64> = self.heaps().iter().map(value_of).collect();
        let nim_sum = nim_sum(&values);
        let large_values = values.iter().filter(|&&value| value > 1).count();

        let mut winning_moves = Vec::new();
        for (heap, &size) in self.heaps().iter().enumerate() {
            // The nim-sum of the other heaps, and how many large values they have.
            let others = nim_sum ^ values[heap];
            let large_others = large_values - usize::from(values[heap] > 1);
            let wanted = others ^ losing_sum(self.last(), large_others);
            for take in self.takes().reaching(size, wanted) {
                winning_moves.push(Move { heap, take });
            }
        }

        let losing_sum = losing_sum(self.last(), large_values);
        Analysis {
            values,
            nim_sum,
            misere_exception: losing_sum == 1,
            mover_wins: nim_sum != losing_sum,
            winning_moves,
        }
    }
}

/// Adds in binary without carrying, which is what `^` does.
fn nim_sum(values: &[u64]) -> u64 {
    values.iter().fold(0, |sum, value| sum ^ value)
}

/// The nim-sum at which the player to move loses, given how many values are above 1.
fn losing_sum(last: LastStone, large_values: usize) -> u64 {
    match (last, large_values) {
        (LastStone::Loses, 0) => 1,
        _ => 0,
    }
}
