mod common;

use common::check;
use my_nimm::cell::{Cell, NotACell, letter};

fn check_text(text: &str, expected: Result<Cell, NotACell>) {
    let case = format!("{text:?}.parse::<Cell>()");
    check(&case, expected, || text.parse());
}

/// Every cell of one row, with its name. `number` is the row as a person counts it.
fn row_of_cells(number: usize) -> impl Iterator<Item = (Cell, String)> {
    let columns = ('a'..='z').enumerate();
    columns.map(move |(column, sign)| (Cell::new(column, number - 1), format!("{sign}{number}")))
}

#[test]
fn each_column_has_its_letter() {
    for (column, sign) in ('a'..='z').enumerate() {
        check(&format!("letter({column})"), sign, || letter(column));
    }
}

#[test]
fn a_cell_prints_as_its_letter_and_its_row_from_one() {
    for (cell, name) in (1..=26).flat_map(row_of_cells) {
        check(&format!("{cell:?}.to_string()"), name, || cell.to_string());
    }
}

#[test]
fn a_name_is_read_as_its_cell() {
    for (cell, name) in (1..=9).flat_map(row_of_cells) {
        check_text(&name, Ok(cell));
    }
}

#[test]
fn a_row_may_have_two_digits() {
    for (cell, name) in (10..=26).flat_map(row_of_cells) {
        check_text(&name, Ok(cell));
    }
}

#[test]
fn spaces_and_a_line_end_around_a_name_do_not_matter() {
    for text in ["c2\n", " c2", "c2 ", "  c2 \r\n"] {
        check_text(text, Ok(Cell::new(2, 1)));
    }
}

#[test]
fn a_name_begins_with_a_letter_from_a_to_z() {
    for text in ["11", "?1", "1", "", " \n", "`1", "{1", "ç1", "€"] {
        check_text(text, Err(NotACell));
    }
}

#[test]
fn after_the_letter_comes_only_a_number_from_one_up() {
    for text in ["a", "a0", "ab", "a-1", "a1x", "ab1", "a1.5", "a1 b2", "aç"] {
        check_text(text, Err(NotACell));
    }
    check_text("a99999999999999999999", Err(NotACell));
}
