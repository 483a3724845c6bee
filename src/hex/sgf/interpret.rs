//! What the properties of a record mean in Hex.

use super::error::{Cause, RawError};
use super::syntax::Property;
use crate::hex::{Action, Board, Cell, Color, IllegalMove, Position, Record};

/// A limit far above any real game. Added and removed stones count too.
const MOST_MOVES: usize = 2_000;

/// The size of a board when the record gives none.
const USUAL_SIZE: usize = 11;

/// The properties that change the position.
const CHANGES: [&str; 6] = ["B", "W", "AB", "AW", "AE", "PL"];

pub(super) fn record(properties: &[Property]) -> Result<Record, RawError> {
    let find = |name| properties.iter().find(|property| property.is(name));
    if let Some(game) = find("GM").filter(|game| game.value != "11") {
        return Err(game.error(Cause::OtherGame));
    }
    let start = match find("SZ") {
        Some(size) => empty_board(size.value).ok_or_else(|| size.error(Cause::Size))?,
        None => Position::start(USUAL_SIZE).expect("11 is a size"),
    };
    let dialect = Dialect::of(properties);

    let mut record = Record::new(start);
    let changes = properties
        .iter()
        .filter(|property| CHANGES.iter().any(|name| property.is(name)));
    for (count, property) in changes.enumerate() {
        if count == MOST_MOVES {
            return Err(property.error(Cause::TooManyMoves { most: MOST_MOVES }));
        }
        apply(property, dialect, &mut record).map_err(|cause| property.error(cause))?;
    }
    // No later move shows what a bare `swap` meant. Only on Little Golem does it mean pieces.
    let bare_swap = |p: &Property| p.is("W") && p.value.eq_ignore_ascii_case("swap");
    if let [_, (color, Action::SwapPieces)] = *record.moves()
        && dialect == Dialect::Standard
        && properties.iter().any(bare_swap)
    {
        record.undo();
        record
            .play(color, Action::SwapSides)
            .expect("a swap was legal here");
    }
    if find("RU").is_some_and(|rules| rules.value.eq_ignore_ascii_case("swap")) {
        record.set_swap_rule(true);
    }
    Ok(record)
}

/// The start of a game of size `11`, or `11:11`.
fn empty_board(size: &str) -> Option<Position> {
    let (columns, rows) = size.split_once(':').unwrap_or((size, size));
    let (columns, rows) = (columns.trim().parse().ok()?, rows.trim().parse().ok()?);
    Position::start(columns).filter(|_| columns == rows)
}

fn apply(property: &Property, dialect: Dialect, record: &mut Record) -> Result<(), Cause> {
    let (black, white) = dialect.black_and_white();
    if property.is("B") || property.is("W") {
        let color = if property.is("B") { black } else { white };
        let action = dialect.action(property.value).ok_or(Cause::NotACell)?;
        return record.play(color, action).map_err(Cause::Illegal);
    }

    let before = record.position();
    let (mut board, mut to_move) = (before.board().clone(), before.to_move());
    if property.is("PL") {
        to_move = match property.value.to_ascii_lowercase().as_str() {
            "b" | "black" | "1" => black,
            "w" | "white" | "2" => white,
            _ => return Err(Cause::NotAColor),
        };
    } else if !property.value.is_empty() {
        let stones = [("AB", black), ("AW", white)];
        let stone = stones.into_iter().find(|(name, _)| property.is(name));
        for cell in dialect.cells(property.value, &board)? {
            board.set(cell, stone.map(|(_, color)| color));
        }
    }
    // No moves lead to a position that was set up by hand, so the record starts afresh there.
    let after = Position::new(board, to_move);
    if after != before {
        *record = Record::new(after);
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    Standard,
    /// The first player is `W`, and `ad` is the cell a4.
    LittleGolem,
}

impl Dialect {
    fn of(properties: &[Property]) -> Dialect {
        let first_move = properties.iter().find(|p| p.is("B") || p.is("W"));
        match first_move {
            Some(first) if first.is("W") && two_letters(first.value).is_some() => {
                Dialect::LittleGolem
            }
            _ => Dialect::Standard,
        }
    }

    fn black_and_white(self) -> (Color, Color) {
        match self {
            Dialect::Standard => (Color::Red, Color::Blue),
            Dialect::LittleGolem => (Color::Blue, Color::Red),
        }
    }

    fn action(self, value: &str) -> Option<Action> {
        if value.is_empty() {
            return Some(Action::Pass);
        }
        self.cell(value).map(Action::Place).or(value.parse().ok())
    }

    fn cell(self, value: &str) -> Option<Cell> {
        match self {
            Dialect::Standard => value.parse().ok(),
            Dialect::LittleGolem => two_letters(value),
        }
    }

    /// One cell, or all those between two corners, as in `a1:c2`.
    fn cells(self, value: &str, board: &Board) -> Result<Vec<Cell>, Cause> {
        let corner = |name| match self.cell(name) {
            Some(cell) if board.contains(cell) => Ok(cell),
            Some(_) => Err(Cause::Illegal(IllegalMove::OffBoard)),
            None => Err(Cause::NotACell),
        };
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (corner(from)?, corner(to)?);
        let columns = from.column.min(to.column)..=from.column.max(to.column);
        let rows = from.row.min(to.row)..=from.row.max(to.row);
        let inside = |cell: &Cell| columns.contains(&cell.column) && rows.contains(&cell.row);
        Ok(board.cells().filter(inside).collect())
    }
}

fn two_letters(value: &str) -> Option<Cell> {
    let number = |letter: u8| (b'a'..=b'z').position(|known| known == letter.to_ascii_lowercase());
    match *value.as_bytes() {
        [column, row] => Some(Cell::new(number(column)?, number(row)?)),
        _ => None,
    }
}
