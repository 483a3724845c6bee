//! A player for the ladder's tests, with only the standard library. It counts random fillings.

use std::io::stdin;

const SIZE: usize = 6;
const FILLINGS: usize = 300;

fn neighbours(cell: usize) -> impl Iterator<Item = usize> {
    let steps = [(0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)];
    steps.into_iter().filter_map(move |(across, down)| {
        let column = (cell % SIZE).checked_add_signed(across)?;
        let row = (cell / SIZE).checked_add_signed(down)?;
        (column < SIZE && row < SIZE).then_some(row * SIZE + column)
    })
}

fn black_wins(mut black: u64) -> bool {
    let mut stack: Vec<usize> = (0..SIZE).collect();
    while let Some(cell) = stack.pop() {
        if black >> cell & 1 == 1 {
            if cell / SIZE == SIZE - 1 {
                return true;
            }
            black ^= 1 << cell;
            stack.extend(neighbours(cell));
        }
    }
    false
}

/// The empty cell whose owner most often wins a random filling.
fn think(black: u64, white: u64) -> usize {
    let (mut coins, mut wins) = (0x9e37_79b9_7f4a_7c15_u64, [0; SIZE * SIZE]);
    for _ in 0..FILLINGS {
        coins ^= coins << 13;
        coins ^= coins >> 7;
        coins ^= coins << 17;
        for filling in [coins, !coins] {
            let winners = if black_wins((black | filling) & !white) {
                filling
            } else {
                !filling
            };
            for (cell, count) in wins.iter_mut().enumerate() {
                *count += winners >> cell & 1;
            }
        }
    }
    let empty = (0..SIZE * SIZE).filter(|cell| (black | white) >> cell & 1 == 0);
    empty.max_by_key(|&cell| wins[cell]).unwrap()
}

fn main() {
    let mut stones = [0_u64; 2];
    for line in stdin().lines().map(Result::unwrap) {
        let words: Vec<&str> = line.split(' ').collect();
        let mut answer = String::new();
        let cell = match words[..] {
            ["play", _, name] => {
                let row: usize = name[1..].parse().unwrap();
                Some((row - 1) * SIZE + usize::from(name.as_bytes()[0] - b'a'))
            }
            ["genmove", _] => {
                let cell = think(stones[0], stones[1]);
                answer = format!(
                    "{}{}",
                    (b'a' + (cell % SIZE) as u8) as char,
                    cell / SIZE + 1
                );
                Some(cell)
            }
            _ => None,
        };
        if let Some(cell) = cell {
            stones[usize::from(words[1] == "white")] |= 1 << cell;
        }
        println!("= {answer}\n");
    }
}
