//! The sweep, held to looking at every board.

use nimm::hex::proofs::census::Census;
use nimm::hex::{Board, Cell, Color};

use super::color_of_bit;

fn swept(columns: usize, rows: usize) -> [String; 4] {
    let census = Census::of(columns, rows).unwrap();
    [census.red, census.blue, census.neither, census.both].map(|count| count.to_string())
}

fn enumerated(columns: usize, rows: usize) -> [String; 4] {
    let mut counts = [0; 4];
    for pattern in 0..1 << (columns * rows) {
        // Extra red rows or extra blue columns make a rhombus with the rectangle's chains.
        let mut board = Board::new(columns.max(rows)).unwrap();
        for cell @ Cell { column, row } in board.cells() {
            let color = match (column < columns, row < rows) {
                (true, true) => color_of_bit(pattern, row * columns + column),
                (true, false) => Color::Red,
                (false, _) => Color::Blue,
            };
            board.set(cell, Some(color));
        }
        match (board.chain(Color::Red), board.chain(Color::Blue)) {
            (Some(_), None) => counts[0] += 1,
            (None, Some(_)) => counts[1] += 1,
            (None, None) => counts[2] += 1,
            (Some(_), Some(_)) => counts[3] += 1,
        }
    }
    counts.map(|count| count.to_string())
}

fn assert_sweep_matches_enumeration(most_cells: usize) {
    for columns in 1..=7 {
        for rows in (1..=7).filter(|rows| columns * rows <= most_cells) {
            let expected = enumerated(columns, rows);
            assert_eq!(swept(columns, rows), expected, "{columns}x{rows}");
        }
    }
}

#[test]
fn the_sweep_matches_enumeration_up_to_12_cells() {
    assert_sweep_matches_enumeration(12);
}

#[test]
#[ignore = "looks at millions of boards"]
fn the_sweep_matches_enumeration_up_to_21_cells() {
    assert_sweep_matches_enumeration(21);
}

#[test]
fn each_colour_wins_half_the_boards_of_a_rhombus() {
    for size in 1..=8 {
        let half = (1_u128 << (size * size - 1)).to_string();
        assert_eq!(swept(size, size), [&half, &half, "0", "0"]);
    }
}

#[test]
fn counts_stay_exact_past_128_bits() {
    let [red, blue, neither, both] = swept(7, 19);
    let modulo = |digits: &str| {
        let digits = digits.bytes().map(|digit| u64::from(digit - b'0'));
        digits.fold(0, |rest, digit| (10 * rest + digit) % 1_000_000_007)
    };
    let boards = (0..7 * 19).fold(1, |rest, _| 2 * rest % 1_000_000_007);
    assert!(blue.parse::<u128>().is_err());
    assert_eq!((modulo(&red) + modulo(&blue)) % 1_000_000_007, boards);
    assert_eq!([neither, both], ["0", "0"]);
}

#[test]
fn a_size_past_the_limits_is_refused() {
    for (columns, rows) in [(0, 3), (3, 0), (13, 13), (1, 20), (usize::MAX, 2)] {
        assert_eq!(Census::of(columns, rows), None);
    }
}
