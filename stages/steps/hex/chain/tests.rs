mod boards;
mod common;

use boards::{FULL, crosses, every_board, mixed_board, show};
use common::check;
use my_nimm::board::{Board, Color};
use my_nimm::chain::{chain, stretch};
use my_nimm::walk::{Spot, walk};

/// A full board, the trails of its walk, and its winner.
struct Case {
    shown: String,
    size: usize,
    red: Vec<Spot>,
    blue: Vec<Spot>,
    winner: Color,
}

fn case_of(board: Board) -> Case {
    let (red, blue) = walk(&board);
    let red_wins = crosses(&board, Color::Red);
    Case {
        shown: format!("{}\nlet (red, blue) = walk(board);", show(&board)),
        size: board.size(),
        red,
        blue,
        winner: if red_wins { Color::Red } else { Color::Blue },
    }
}

fn cases() -> impl Iterator<Item = Case> {
    let some = |size| (0..12).map(move |seed| mixed_board(size, FULL, seed));
    let small = (1..=3).flat_map(|size| every_board(size, FULL));
    small.chain((4..=7).flat_map(some)).map(case_of)
}

impl Case {
    fn trail(&self, color: Color) -> &[Spot] {
        match color {
            Color::Red => &self.red,
            Color::Blue => &self.blue,
        }
    }

    fn stretch(&self, color: Color) -> Option<&[Spot]> {
        stretch(self.trail(color), color, self.size)
    }

    /// The type of the result demands a borrowed slice: an owned `Vec` does not fit.
    fn chain(&self) -> Option<(Color, &[Spot])> {
        chain(&self.red, &self.blue, self.size)
    }

    fn show_stretch(&self, color: Color) -> String {
        let trail = format!("{color:?}").to_lowercase();
        let (shown, size) = (&self.shown, self.size);
        format!("{shown}\nstretch(&{trail}, Color::{color:?}, {size})")
    }

    fn show_chain(&self) -> String {
        format!("{}\nchain(&red, &blue, {})", self.shown, self.size)
    }

    fn is_on_board(&self, spots: &[Spot]) -> bool {
        let inside = |number| (0..self.size as i64).contains(&number);
        spots.iter().all(|spot| inside(spot.0) && inside(spot.1))
    }

    fn is_chain(&self, spots: &[Spot]) -> bool {
        let line = |spot: &Spot| [spot.0, spot.1][usize::from(self.winner == Color::Red)];
        let ends = (spots.first().map(line), spots.last().map(line));
        let trail = self.trail(self.winner).as_ptr_range();
        ends == (Some(0), Some(self.size as i64 - 1))
            && self.is_on_board(spots)
            && trail.contains(&spots.as_ptr())
    }

    /// The shortest part of the winner's trail that is a chain. A longer one is right too.
    fn example(&self) -> &[Spot] {
        let trail = self.trail(self.winner);
        let mut parts = (self.size..trail.len()).flat_map(|length| trail.windows(length));
        parts.find(|spots| self.is_chain(spots)).unwrap_or(&[])
    }
}

fn check_stretches(is_right: impl Fn(&Case, &[Spot]) -> bool) {
    for case in cases() {
        let example = case.example();
        check(&case.show_stretch(case.winner), Some(example), || {
            let yours = case.stretch(case.winner)?;
            let is_right = is_right(&case, yours);
            Some(if is_right { example } else { yours })
        });
    }
}

fn check_winning_trails(color: Color) {
    for case in cases().filter(|case| case.winner == color) {
        let shown = case.show_stretch(color) + ".is_some()";
        check(&shown, true, || case.stretch(color).is_some());
    }
}

#[test]
fn a_red_trail_that_reaches_the_bottom_has_a_stretch() {
    check_winning_trails(Color::Red);
}

#[test]
fn a_blue_trail_that_reaches_the_right_has_a_stretch() {
    check_winning_trails(Color::Blue);
}

#[test]
fn a_trail_that_does_not_get_across_has_no_stretch() {
    for case in cases() {
        let loser = case.winner.other();
        check(&case.show_stretch(loser), None, || case.stretch(loser));
    }
}

#[test]
fn the_stretch_has_no_hexagon_of_the_frame() {
    check_stretches(Case::is_on_board);
}

#[test]
fn the_stretch_goes_from_edge_to_edge() {
    check_stretches(Case::is_chain);
}

#[test]
fn chain_names_the_winner() {
    for case in cases() {
        let shown = case.show_chain() + ".map(|found| found.0)";
        check(&shown, Some(case.winner), || Some(case.chain()?.0));
    }
}

#[test]
fn chain_gives_the_stretch_of_the_winners_trail() {
    for case in cases() {
        let example = case.example();
        check(&case.show_chain(), Some((case.winner, example)), || {
            let (color, yours) = case.chain()?;
            Some((color, if case.is_chain(yours) { example } else { yours }))
        });
    }
}
