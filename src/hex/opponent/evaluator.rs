//! Evaluates a position: who is ahead, and which moves are worth trying.

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use super::accumulator::Accumulator;
use super::bitboards::Bitboards;
use super::features::Features;
use super::flood::Layer;
use super::game_mask::{Coins, GameMask, all_if};
use super::grid::{AREA, Grid, Spot, ring};
use super::level::Skill;
use super::network::{Network, Vector};
use crate::hex::Color;

/// A move, and how much it deserves a try.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub spot: Spot,
    pub weight: f32,
    /// How often the cell decides a game, and how often its neighbours do. 1 is the board's
    /// average.
    pub criticality: [f32; 2],
}

pub struct Evaluator {
    pub skill: Skill,
    pub network: Network,
    /// Quick, and the same on every machine.
    pub rng: Xoshiro256PlusPlus,
    pub boards: Box<Bitboards>,
    /// For each spot, the games in which the last coin toss made it red.
    pub tosses: Box<Layer>,
    /// The network's vector for each cell, from the last call to `run_network`.
    pub cells: Vec<Vector>,
    /// For each of `cells`, the chance that it goes to the player to move.
    ownership: Vec<f32>,
    /// One for Red to move, and one for Blue to move.
    accumulators: [Accumulator; 2],
    coins: Coins,
}

impl Evaluator {
    pub fn new(
        skill: Skill,
        network: Network,
        root: &Grid,
        mut rng: Xoshiro256PlusPlus,
    ) -> Evaluator {
        let mut evaluator = Evaluator {
            skill,
            network,
            boards: Box::new(Bitboards::new(root, &mut rng)),
            coins: Coins::new(&mut rng),
            rng,
            tosses: Box::new([0; AREA]),
            cells: Vec::new(),
            ownership: Vec::new(),
            accumulators: Default::default(),
        };
        evaluator.set_root(root);
        evaluator
    }

    pub fn set_root(&mut self, root: &Grid) {
        *self.boards = Bitboards::new(root, &mut self.rng);
        self.accumulators =
            [Color::Red, Color::Blue].map(|mover| Accumulator::new(&self.network, root, mover));
    }

    /// Runs the network on a position. Call this before `play_out` and `candidates`.
    pub fn run_network(&mut self, grid: &Grid) {
        if self.skill < Skill::Network {
            return;
        }
        self.accumulators[grid.to_move as usize].update(&self.network, grid, &mut self.cells);
        self.network.ownership(&self.cells, &mut self.ownership);
    }

    // ANCHOR: play_out
    /// Finishes the position at random in 64 ways, and returns the games that the mover wins.
    pub fn play_out(&mut self, grid: &Grid) -> GameMask {
        let features = Features::of(grid);
        let as_red = all_if(grid.to_move == Color::Blue);
        for &spot in self.boards.spots() {
            self.tosses[spot] = if self.skill >= Skill::Network {
                let chance = self.ownership[features.index(spot)];
                self.coins.toss(chance, &mut self.rng) ^ as_red
            } else {
                self.rng.next_u64()
            };
        }
        self.boards.set_up(grid, &self.tosses);
        if self.skill >= Skill::Bridges {
            self.boards.save_bridges(grid, &mut self.rng);
        }
        self.boards.won_by(grid.to_move)
    }
    // ANCHOR_END: play_out

    /// After `play_out`, gives every move a weight. More `rounds` of games give better weights.
    pub fn candidates(&mut self, grid: &Grid, rounds: u32) -> Vec<Candidate> {
        let mut pivots = [0; AREA];
        if self.skill >= Skill::Pivots {
            self.boards.count_pivots(grid, &mut pivots);
            for _ in 1..rounds {
                self.play_out(grid);
                self.boards.count_pivots(grid, &mut pivots);
            }
        }
        let spots = self.boards.spots();
        let total: u32 = spots.iter().map(|&spot| pivots[spot]).sum();
        // Adding 0.25 stops one lucky game from making a cell look important.
        let average = total as f32 / spots.len() as f32 + 0.25 * rounds as f32;
        let (scale, features) = (1.0 / average, Features::of(grid));

        let mut candidates = Vec::with_capacity(spots.len());
        for &spot in spots.iter().filter(|&&spot| grid.stones[spot].is_none()) {
            let own = pivots[spot] as f32 * scale;
            let around: u32 = ring(spot).iter().map(|&next| pivots[next]).sum();
            let criticality = [own.sqrt(), (around as f32 * (scale / 6.0)).sqrt()];
            let policy = if self.skill >= Skill::Network {
                let cell = self.cells[features.index(spot)];
                self.network
                    .policy(&self.network.with_criticality(cell, criticality))
            } else {
                own + 0.1
            };
            let weight = (own + 0.1) * policy;
            candidates.push(Candidate {
                spot,
                weight,
                criticality,
            });
        }
        candidates
    }
}
