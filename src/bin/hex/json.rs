//! `hex solve --json`: the solver's answer, for other programs to read.

use std::io::{self, Write};

use nimm::hex::solver::Solution;
use nimm::hex::{Cell, Color};
use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

#[derive(Serialize)]
struct Report {
    winner: Winner,
    winning_moves: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Winner {
    Red,
    Blue,
    Unknown,
}

/// One line of JSON. Without a solution, the winner is `"unknown"`.
pub fn report(solution: Option<&Solution>) -> String {
    let cells = solution.iter().flat_map(|solution| &solution.winning_moves);
    let report = Report {
        winner: match solution.map(|solution| solution.winner) {
            Some(Color::Red) => Winner::Red,
            Some(Color::Blue) => Winner::Blue,
            None => Winner::Unknown,
        },
        winning_moves: cells.map(Cell::to_string).collect(),
    };
    let mut serializer = Serializer::with_formatter(Vec::new(), Spaced);
    report
        .serialize(&mut serializer)
        .expect("every field is valid in JSON");
    String::from_utf8(serializer.into_inner()).expect("JSON is UTF-8")
}

/// Puts a space after each `,` and `:`. serde_json's own one-line style has no spaces.
struct Spaced;

impl Formatter for Spaced {
    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if first { Ok(()) } else { out.write_all(b", ") }
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}
