//! Sets of games, and coins that are tossed in all of them at once.

use rand::Rng;
use rand::seq::SliceRandom;

// ANCHOR: mask
/// A set of games out of 64: bit 0 stands for the first game, bit 63 for the last.
pub type GameMask = u64;

pub const ALL: GameMask = GameMask::MAX;

pub fn all_if(condition: bool) -> GameMask {
    if condition { ALL } else { 0 }
}

/// The fraction of the 64 games that are in the set.
pub fn share(games: GameMask) -> f32 {
    games.count_ones() as f32 / 64.0
}
// ANCHOR_END: mask

const SAMPLES: usize = 8;

/// Biased coins. For each count from 0 to 64, it holds a few random masks with that many bits set.
pub struct Coins(Box<[[GameMask; SAMPLES]; 65]>);

impl Coins {
    pub fn new(rng: &mut impl Rng) -> Coins {
        let mut sets = Box::new([[0; SAMPLES]; 65]);
        let mut games: Vec<u32> = (0..GameMask::BITS).collect();
        for (count, samples) in sets.iter_mut().enumerate() {
            for set in samples {
                let (chosen, _) = games.partial_shuffle(rng, count);
                *set = chosen.iter().map(|game| 1 << game).sum();
            }
        }
        Coins(sets)
    }

    /// The games in which a coin with this chance of heads comes up heads.
    pub fn toss(&self, chance: f32, rng: &mut impl Rng) -> GameMask {
        let [sample, turn, rounding, _] = rng.next_u32().to_le_bytes();
        let count = (chance * 64.0 + f32::from(rounding) / 256.0) as u8;
        let samples = &self.0[usize::from(count.min(64))];
        samples[usize::from(sample) % SAMPLES].rotate_left(turn.into())
    }
}
