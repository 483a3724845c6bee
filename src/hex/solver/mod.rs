//! An exact solver: who wins a position of Hex with perfect play, and with which moves.
//!
//! ```
//! use nimm::hex::{Color, Position, solver::Solver};
//!
//! let empty = Position::start(4).unwrap();
//! let solution = Solver::new(1 << 20).solve_all(&empty, |_| true).unwrap();
//! let moves: Vec<String> = solution.winning_moves.iter().map(|m| m.to_string()).collect();
//! assert_eq!(solution.winner, Color::Red);
//! assert_eq!(moves, ["d1", "c2", "b3", "a4"]);
//! ```

mod monitor;
mod moves;
mod node;
mod search;
mod solution;
mod table;
mod templates;

use super::Position;
use super::analysis::Wide;
use monitor::Monitor;
use moves::Wanted;
use search::Search;

pub use solution::{Progress, Solution, Unknown};

/// Solves positions of any size, without the swap rule.
///
/// It keeps its work between calls, so after a stop the next call continues from there. It starts
/// again when the size of the board changes.
#[derive(Clone, Debug)]
pub struct Solver {
    memory: usize,
    kept: Option<(usize, AnyWidth)>,
}

/// A search that uses the smallest type of `CellSet` that holds its board, because that is fastest.
#[derive(Clone, Debug)]
enum AnyWidth {
    Small(Box<Search<u64>>),
    Medium(Box<Search<u128>>),
    Large(Box<Search<Wide>>),
}

impl Solver {
    /// A solver whose table of positions may grow to this many bytes.
    pub fn new(memory: usize) -> Solver {
        Solver { memory, kept: None }
    }

    /// The winner, and one winning move if the player to move has any.
    ///
    /// `keep_going` is called very often, so it should be quick. Return `false` to stop.
    pub fn solve(
        &mut self,
        position: &Position,
        mut keep_going: impl FnMut(Progress) -> bool,
    ) -> Result<Solution, Unknown> {
        self.run(position, Wanted::One, &mut Monitor::new(&mut keep_going))
    }

    /// Like [`solve`](Solver::solve), but finds every winning move.
    pub fn solve_all(
        &mut self,
        position: &Position,
        mut keep_going: impl FnMut(Progress) -> bool,
    ) -> Result<Solution, Unknown> {
        self.run(position, Wanted::All, &mut Monitor::new(&mut keep_going))
    }

    fn run(
        &mut self,
        position: &Position,
        wanted: Wanted,
        monitor: &mut Monitor,
    ) -> Result<Solution, Unknown> {
        if let Some(winner) = position.board().winner() {
            return Ok(Solution {
                winner,
                winning_moves: Vec::new(),
            });
        }
        let size = position.board().size();
        let kept = self.kept.take().filter(|&(kept_size, _)| kept_size == size);
        let mut search = match (kept, size) {
            (Some((_, search)), _) => search,
            (None, ..=8) => AnyWidth::Small(Box::new(Search::new(size, self.memory))),
            (None, ..=11) => AnyWidth::Medium(Box::new(Search::new(size, self.memory))),
            (None, _) => AnyWidth::Large(Box::new(Search::new(size, self.memory))),
        };
        let result = match &mut search {
            AnyWidth::Small(search) => search.solve(position, wanted, monitor),
            AnyWidth::Medium(search) => search.solve(position, wanted, monitor),
            AnyWidth::Large(search) => search.solve(position, wanted, monitor),
        };
        self.kept = Some((size, search));
        result
    }
}
