//! A Hex board in the terminal, and the names of its colours.
//!
//! ```
//! use nimm::console::hex::Drawing;
//! use nimm::hex::{Board, Cell, Color};
//!
//! let mut board = Board::new(3).unwrap();
//! let centre = Cell::new(1, 1);
//! board.set(centre, Some(Color::Red));
//! let text = Drawing::new(&board).last_move(centre).to_string();
//! assert!(text.contains('X'));
//! ```

use std::fmt::{self, Display};

use crate::Lang;
use crate::hex::{Board, Cell, Color};

/// The name of a colour, with a capital letter.
pub fn color_name(color: Color, lang: Lang) -> &'static str {
    match color {
        Color::Red => lang.pick("Kırmızı", "Red"),
        Color::Blue => lang.pick("Mavi", "Blue"),
    }
}

/// The letter that stands for a stone of this colour in a [`Drawing`].
pub fn stone_symbol(color: Color) -> char {
    match color {
        Color::Red => 'X',
        Color::Blue => 'O',
    }
}

/// The text in this colour. [`Console`](super::Console) drops the colour where it is unwanted.
pub fn paint(color: Color, text: impl Display) -> String {
    let code = match color {
        Color::Red => "1;31",
        Color::Blue => "1;94",
    };
    format!("\x1b[{code}m{text}\x1b[0m")
}

/// A board as a rhombus of text, which reads the same without its colours.
///
/// Red's stones are `X` and Blue's are `O`. Marked, they become `#` and `@`, and an empty cell
/// becomes `*`. The last move is in brackets.
///
/// ```text
///   a b c
///    -----
/// 1 \ . X . \ 1
///  2 \ .(O). \ 2
///   3 \ * . . \ 3
///        -----
///         a b c
/// ```
#[derive(Clone, Debug)]
pub struct Drawing<'a> {
    board: &'a Board,
    last_move: Option<Cell>,
    marked: Vec<Cell>,
}

impl<'a> Drawing<'a> {
    /// The board with nothing marked.
    pub fn new(board: &'a Board) -> Drawing<'a> {
        Drawing {
            board,
            last_move: None,
            marked: Vec::new(),
        }
    }

    /// Puts this cell in brackets. It takes a `Cell` or an `Option<Cell>`.
    pub fn last_move(mut self, cell: impl Into<Option<Cell>>) -> Drawing<'a> {
        self.last_move = cell.into();
        self
    }

    /// Marks these cells: a chain, say, or the winning moves.
    pub fn marked(mut self, cells: impl IntoIterator<Item = Cell>) -> Drawing<'a> {
        self.marked.extend(cells);
        self
    }

    fn symbol(&self, cell: Cell) -> String {
        match (self.board.stone(cell), self.marked.contains(&cell)) {
            (None, false) => ".".to_string(),
            (None, true) => "*".to_string(),
            (Some(color), false) => paint(color, stone_symbol(color)),
            (Some(Color::Red), true) => paint(Color::Red, '#'),
            (Some(Color::Blue), true) => paint(Color::Blue, '@'),
        }
    }

    /// The cells of one row, with a space or a bracket on both sides of each.
    fn row(&self, row: usize) -> String {
        let mut text = String::new();
        let mut gap = ' ';
        for column in 0..self.board.size() {
            let cell = Cell::new(column, row);
            let is_last = self.last_move == Some(cell);
            text.push(if is_last { '(' } else { gap });
            text.push_str(&self.symbol(cell));
            gap = if is_last { ')' } else { ' ' };
        }
        text.push(gap);
        text
    }
}

impl Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = self.board.size();
        let letters: Vec<String> = ('a'..='z').take(size).map(String::from).collect();
        let letters = paint(Color::Red, letters.join(" "));
        let red_edge = paint(Color::Red, "-".repeat(2 * size - 1));
        let digits = size.to_string().len();

        // Each line starts one place further right, so a column runs down along its letter.
        writeln!(f, "{}{letters}", " ".repeat(digits + 1))?;
        writeln!(f, "{}{red_edge}", " ".repeat(digits + 2))?;
        for row in 0..size {
            let (number, width) = (row + 1, digits + row);
            let left = paint(Color::Blue, format!("{number:>width$} \\"));
            let right = paint(Color::Blue, format!("\\ {number}"));
            writeln!(f, "{left}{}{right}", self.row(row))?;
        }
        writeln!(f, "{}{red_edge}", " ".repeat(digits + size + 3))?;
        write!(f, "{}{letters}", " ".repeat(digits + size + 4))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_tells_everything_apart_without_colour() {
        let mut board = Board::new(3).unwrap();
        for (name, color) in [
            ("a1", Color::Red),
            ("b1", Color::Red),
            ("b2", Color::Blue),
            ("c2", Color::Blue),
        ] {
            board.set(name.parse().unwrap(), Some(color));
        }
        let marked = ["a1", "b2", "a3"].map(|name| name.parse().unwrap());
        let drawing = Drawing::new(&board)
            .last_move(Cell::new(2, 1))
            .marked(marked);
        let plain = anstream::adapter::strip_str(&drawing.to_string()).to_string();
        let expected = [
            r"  a b c",
            r"   -----",
            r"1 \ # X . \ 1",
            r" 2 \ . @(O)\ 2",
            r"  3 \ * . . \ 3",
            r"       -----",
            r"        a b c",
        ];
        assert_eq!(plain, expected.join("\n"));
    }
}
