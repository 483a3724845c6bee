// Takes the place of `src/winner.rs`. It is right, unless the check asks for one of its faults.

use std::sync::LazyLock;

use crate::board::{Board, Color};
use crate::cell::Cell;

struct Faults {
    four_neighbours: bool,
    /// The red stones of the one full 4×4 board that is a draw, as in `bits`.
    draw: Option<u32>,
}

fn has_fault(name: &str) -> bool {
    std::env::args().any(|word| word == name)
}

// The two mixed boards differ in every cell, so a test that never changes some cell misses one.
static FAULTS: LazyLock<Faults> = LazyLock::new(|| Faults {
    four_neighbours: has_fault("fault_a_cell_has_four_neighbours"),
    draw: if has_fault("fault_one_mixed_board_is_a_draw") {
        Some(0x6d39)
    } else if has_fault("fault_another_mixed_board_is_a_draw") {
        Some(0x92c6)
    } else if has_fault("fault_the_all_red_board_is_a_draw") {
        Some(0xffff)
    } else if has_fault("fault_the_all_blue_board_is_a_draw") {
        Some(0)
    } else {
        None
    },
});

/// The red and the blue stones of a 4×4 board. Bit 0 is `a1`, and the rest follow in reading order.
fn bits(board: &Board) -> (u32, u32) {
    let (mut red, mut blue, mut index) = (0, 0, 0);
    // Without optimisation, `while` is much faster than `for`.
    while index < 16 {
        match board.get(Cell::new(index % 4, index / 4)) {
            Some(Color::Red) => red |= 1 << index,
            Some(Color::Blue) => blue |= 1 << index,
            None => {}
        }
        index += 1;
    }
    (red, blue)
}

/// The fast way, for the size of which a test tries every board.
fn crosses_four(board: &Board, color: Color, faults: &Faults) -> bool {
    let (red, blue) = bits(board);
    if red | blue == 0xffff && faults.draw == Some(red) {
        return false;
    }
    let (stones, start, goal) = match color {
        Color::Red => (red, 0x000f, 0xf000),
        Color::Blue => (blue, 0x1111, 0x8888),
    };
    let (mut before, mut reached) = (0, stones & start);
    while reached != before {
        before = reached;
        let (left, right) = ((reached & 0xeeee) >> 1, (reached & 0x7777) << 1);
        reached |= left | right | reached << 4 | reached >> 4;
        if !faults.four_neighbours {
            reached |= left << 4 | right >> 4;
        }
        reached &= stones;
    }
    reached & goal != 0
}

fn crosses(board: &Board, color: Color, faults: &Faults) -> bool {
    let size = board.size();
    let steps = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)];
    let steps = &steps[..if faults.four_neighbours { 4 } else { 6 }];
    let mut seen = vec![false; size * size];
    let mut to_visit: Vec<(usize, usize)> = (0..size).map(|side| (side, 0)).collect();
    while let Some((side, progress)) = to_visit.pop() {
        if side >= size || progress >= size || seen[progress * size + side] {
            continue;
        }
        seen[progress * size + side] = true;
        let cell = match color {
            Color::Red => Cell::new(side, progress),
            Color::Blue => Cell::new(progress, side),
        };
        if board.get(cell) == Some(color) {
            if progress == size - 1 {
                return true;
            }
            for &(across, on) in steps {
                let side = side.wrapping_add_signed(across);
                to_visit.push((side, progress.wrapping_add_signed(on)));
            }
        }
    }
    false
}

pub fn has_chain(board: &Board, color: Color) -> bool {
    if board.size() == 4 {
        crosses_four(board, color, &FAULTS)
    } else {
        crosses(board, color, &FAULTS)
    }
}

pub fn winner(board: &Board) -> Option<Color> {
    if has_chain(board, Color::Red) {
        Some(Color::Red)
    } else if has_chain(board, Color::Blue) {
        Some(Color::Blue)
    } else {
        None
    }
}
