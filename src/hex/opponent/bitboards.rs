//! Finishes a game at random in 64 ways at once, one in each bit of a `u64`.

use std::array::from_fn;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::flood::{Edge, Layer, flood};
use super::game_mask::{ALL, GameMask, all_if};
use super::grid::{AREA, Grid, Spot, WIDTH, ring};
use crate::hex::Color;

/// How many cells are shuffled again between one batch of games and the next.
const RESHUFFLED: usize = 16;

/// 64 boards, one in each bit. They serve any position that follows from the search's root.
pub struct Bitboards {
    size: usize,
    /// The root's empty spots, in the order in which they are filled.
    order: Vec<Spot>,
    /// Where a cell is still empty, this holds the colour that its coin chose.
    red: Layer,
    empty: Layer,
    red_won: GameMask,
    // Scratch space for the floods.
    losers: Layer,
    reached: [Layer; 2],
}

impl Bitboards {
    pub fn new(root: &Grid, rng: &mut impl Rng) -> Bitboards {
        let mut order: Vec<Spot> = root.empty_spots().collect();
        order.shuffle(rng);
        Bitboards {
            size: root.size,
            order,
            red: root.stones.map(|stone| all_if(stone == Some(Color::Red))),
            empty: [0; AREA],
            red_won: 0,
            losers: [0; AREA],
            reached: [[0; AREA]; 2],
        }
    }

    /// The spots that were empty at the root.
    pub fn spots(&self) -> &[Spot] {
        &self.order
    }

    /// Copies the position to all the boards. `coins` says where each empty cell will be red.
    pub fn set_up(&mut self, grid: &Grid, coins: &Layer) {
        for &spot in &self.order {
            (self.red[spot], self.empty[spot]) = match grid.stones[spot] {
                Some(color) => (all_if(color == Color::Red), 0),
                None => (coins[spot], ALL),
            };
        }
    }

    /// Places the stones one by one. Where a bridge is attacked, its owner gets the other cell,
    /// whatever the coin said.
    pub fn save_bridges(&mut self, grid: &Grid, rng: &mut impl Rng) {
        let _ = self.order.partial_shuffle(rng, RESHUFFLED);
        // A stone can attack two bridges, and only the first is saved. So vary which is first.
        if rng.random() {
            self.place_all(grid, [0, 1, 2, 3, 4, 5]);
        } else {
            self.place_all(grid, [5, 4, 3, 2, 1, 0]);
        }
    }

    #[inline(always)]
    fn place_all(&mut self, grid: &Grid, directions: [usize; 6]) {
        if let Some(&last_move) = grid.history.last() {
            self.place(last_move, directions);
        }
        for index in 0..self.order.len() {
            if grid.stones[self.order[index]].is_none() {
                self.place(self.order[index], directions);
            }
        }
    }

    // ANCHOR: bridge
    /// Places a stone, and lets the other colour save one bridge that it cuts into.
    #[inline(always)]
    fn place(&mut self, spot: Spot, directions: [usize; 6]) {
        self.empty[spot] = 0;
        let ring = ring(spot);
        let red = self.red[spot];
        let empty: [GameMask; 6] = from_fn(|i| self.empty[ring[i]]);
        let other: [GameMask; 6] = from_fn(|i| (self.red[ring[i]] ^ red) & !empty[i]);
        let mut unanswered = ALL;
        for i in directions {
            let reply = other[(i + 5) % 6] & empty[i] & other[(i + 1) % 6] & unanswered;
            self.red[ring[i]] = (self.red[ring[i]] & !reply) | (!red & reply);
            self.empty[ring[i]] &= !reply;
            unanswered &= !reply;
        }
    }
    // ANCHOR_END: bridge

    /// The games that this colour has won. A full board has exactly one winner, so it is enough to
    /// follow Red's chains.
    pub fn won_by(&mut self, color: Color) -> GameMask {
        let [reached, _] = &mut self.reached;
        flood(self.size, &self.red, &[(Edge::Top, ALL)], reached);
        let last_row = &reached[self.size * WIDTH + 1..][..self.size];
        self.red_won = last_row.iter().fold(0, |won, games| won | games);
        self.red_won ^ all_if(color == Color::Blue)
    }

    /// The games in which this colour has the spot.
    pub fn owned(&self, spot: Spot, color: Color) -> GameMask {
        self.red[spot] ^ all_if(color == Color::Blue)
    }

    // ANCHOR: pivots
    /// After [`Bitboards::won_by`], counts for each empty spot the games that it decided: those in
    /// which it touches the loser's chains from both of the loser's edges.
    pub fn count_pivots(&mut self, grid: &Grid, counts: &mut [u32; AREA]) {
        let (red_lost, blue_lost) = (!self.red_won, self.red_won);
        for spot in WIDTH..(self.size + 1) * WIDTH {
            self.losers[spot] = self.red[spot] ^ blue_lost;
        }
        let [near, far] = &mut self.reached;
        let first = [(Edge::Top, red_lost), (Edge::Left, blue_lost)];
        let second = [(Edge::Bottom, red_lost), (Edge::Right, blue_lost)];
        flood(self.size, &self.losers, &first, near);
        flood(self.size, &self.losers, &second, far);
        for &spot in &self.order {
            let touches = |chains: &Layer| ring(spot).iter().fold(0, |any, &s| any | chains[s]);
            if grid.stones[spot].is_none() {
                counts[spot] += (touches(near) & touches(far)).count_ones();
            }
        }
    }
    // ANCHOR_END: pivots
}
