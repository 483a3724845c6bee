//! Analyses one position: is it already won or lost, and if not, which moves are worth trying?

use super::circuit::Circuit;
use super::connections::Connections;
use super::set::CellSet;
use super::shape::{Shape, Stones};

/// How a position stands for the player to move.
///
/// A carrier is a set of empty cells that is all the winner needs: the loser may have the rest.
#[derive(Clone, Debug)]
pub(crate) enum Analysis<S> {
    /// `key` is a winning move. With no key, the edges cannot be separated, so every move wins.
    Won {
        key: Option<usize>,
        carrier: S,
    },
    Lost {
        carrier: S,
    },
    Open {
        /// If any move wins, one of these does. The most promising is first.
        moves: Vec<usize>,
        /// The carriers of wins that the opponent would have if we passed.
        threats: Vec<S>,
    },
}

/// Analyses positions on a board of one size.
#[derive(Clone, Debug)]
pub(crate) struct Analyzer<S> {
    pub shape: Shape<S>,
    ours: Connections<S>,
    theirs: Connections<S>,
    circuit: Circuit,
}

impl<S: CellSet> Analyzer<S> {
    pub fn new(size: usize) -> Self {
        let shape = Shape::new(size);
        Analyzer {
            ours: Connections::new(&shape),
            theirs: Connections::new(&shape),
            circuit: Circuit::default(),
            shape,
        }
    }

    /// Analyses the position with `stones.color` to move. It finds more after [`Shape::fill_in`].
    /// If `keep_going` returns `false`, it stops early. The answer is still true, but less useful.
    pub fn analyze(
        &mut self,
        stones: Stones<S>,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Analysis<S> {
        let shape = &self.shape;
        if shape.is_joined(stones) {
            return Analysis::Won {
                key: None,
                carrier: S::EMPTY,
            };
        }
        if shape.is_joined(stones.flipped()) {
            return Analysis::Lost { carrier: S::EMPTY };
        }
        self.ours.search(shape, stones, true, keep_going);
        if let Some((key, carrier)) = self.ours.winning {
            return Analysis::Won {
                key: Some(key),
                carrier,
            };
        }
        if let Some(&carrier) = self.ours.between_edges().full.first() {
            return Analysis::Won { key: None, carrier };
        }
        self.theirs
            .search(shape, stones.flipped(), false, keep_going);
        let edges = self.theirs.between_edges();
        if let Some(&carrier) = edges.full.iter().min_by_key(|carrier| carrier.len()) {
            return Analysis::Lost { carrier };
        }

        // ANCHOR: must_play
        // A move outside a threat does not stop it. So we must play inside all of them.
        let threats: Vec<S> = edges
            .semi
            .iter()
            .map(|&t| shape.shrink(stones, t))
            .collect();
        let must_play = threats.iter().fold(shape.empty(stones), |set, &t| set & t);
        let worth_trying = must_play.without(shape.vulnerable(stones));
        if worth_trying.is_empty() {
            let carrier = carrier_of_loss(shape, stones, threats);
            return Analysis::Lost { carrier };
        }
        // ANCHOR_END: must_play
        let moves = self.rank(stones, worth_trying);
        Analysis::Open { moves, threats }
    }

    /// Sorts the moves, best first. A move is dropped if another on the list captures or kills it.
    fn rank(&mut self, stones: Stones<S>, mut moves: S) -> Vec<usize> {
        let empty = self.shape.empty(stones);
        let mut scores = vec![0.0; self.shape.neighbours.len()];
        for player in [&self.ours, &self.theirs] {
            self.circuit.score(&self.shape, empty, player, &mut scores);
        }
        for cell in moves.cells() {
            // A move that captures cells gets a bonus on top of its score from the circuit.
            scores[cell] *= 1.0 + self.ours.gains[cell].len() as f32 / 10.0;
        }
        let mut ranked: Vec<usize> = moves.cells().collect();
        ranked.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
        for &cell in &ranked {
            if moves.has(cell) {
                moves = moves.without(self.ours.gains[cell]);
            }
        }
        ranked.retain(|&cell| moves.has(cell));
        ranked
    }
}

/// The cells that the opponent needs, when only vulnerable moves meet all of the threats.
pub(crate) fn carrier_of_loss<S: CellSet>(
    shape: &Shape<S>,
    stones: Stones<S>,
    mut threats: Vec<S>,
) -> S {
    let empty = shape.empty(stones);
    let vulnerable = shape.vulnerable(stones);
    let must_play = |threats: &[S]| threats.iter().fold(empty, |set, &threat| set & threat);
    debug_assert!(must_play(&threats).is_within(vulnerable));

    // A proof with fewer cells refutes more moves, so drop the threats that it does not need.
    threats.sort_by_key(|threat| threat.len());
    for index in (0..threats.len()).rev() {
        let threat = threats.remove(index);
        if threats.is_empty() || !must_play(&threats).is_within(vulnerable) {
            threats.push(threat);
        }
    }
    let left = must_play(&threats);
    let carrier = threats.iter().fold(left, |set, &threat| set | threat);
    carrier | shape.killers(stones, left, carrier)
}
