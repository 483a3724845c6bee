//! RAVE: the results of one batch of games, counted for each cell.

use super::bitboards::Bitboards;
use super::game_mask::{GameMask, share};
use super::grid::AREA;
use crate::hex::Color;

/// The playouts in which a player got a cell, and those of them that the player won.
#[derive(Clone, Copy, Default)]
pub struct RaveStats {
    pub games: f32,
    pub wins: f32,
}

/// The RAVE results of each colour for each spot. Every node on a playout's path needs the same
/// numbers, so they are counted once.
pub struct RaveTable {
    red: [RaveStats; AREA],
    blue: [RaveStats; AREA],
}

impl RaveTable {
    pub fn new() -> RaveTable {
        let none = [RaveStats::default(); AREA];
        RaveTable {
            red: none,
            blue: none,
        }
    }

    // ANCHOR: count
    /// Credits each cell's owner with the games just played.
    pub fn count(&mut self, boards: &Bitboards, red_won: GameMask) {
        for &spot in boards.spots() {
            let red = boards.owned(spot, Color::Red);
            let (games, wins) = (share(red), share(red & red_won));
            self.red[spot] = RaveStats { games, wins };
            // Blue has the cell in the other games, and has won wherever Red has not.
            self.blue[spot] = RaveStats {
                games: 1.0 - games,
                wins: share(!red_won) - (games - wins),
            };
        }
    }
    // ANCHOR_END: count

    pub fn of(&self, color: Color) -> &[RaveStats; AREA] {
        match color {
            Color::Red => &self.red,
            Color::Blue => &self.blue,
        }
    }
}
