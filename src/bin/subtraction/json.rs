//! `--analyze --json`: the library's analysis, for other programs to read.

use nimm::subtraction::{Move, Position};
use serde::Serialize;

#[derive(Serialize)]
struct Report {
    mover: Outcome,
    winning_moves: Vec<WinningMove>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Wins,
    Loses,
}

#[derive(Serialize)]
struct WinningMove {
    /// Counted from 1, as at the prompt. The library counts from 0.
    heap: usize,
    take: u64,
}

pub fn report(position: &Position) -> String {
    let analysis = position.analyze();
    let numbered = |&Move { heap, take }: &Move| WinningMove {
        heap: heap + 1,
        take,
    };
    let report = Report {
        mover: if analysis.mover_wins {
            Outcome::Wins
        } else {
            Outcome::Loses
        },
        winning_moves: analysis.winning_moves.iter().map(numbered).collect(),
    };
    serde_json::to_string(&report).expect("every field is valid in JSON")
}
