mod boards;
mod common;

use std::rc::Rc;
use std::sync::Mutex;

use boards::{all_cells, board_with, name, show};
use common::check;
use my_nimm::board::{Board, Color};
use my_nimm::cell::Cell;
use my_nimm::game::Game;
use my_nimm::position::Position;
use my_nimm::strategies::Strategy;
use my_nimm::thief::{Thief, mirror};

/// Blue has just moved, and the strategy will give this advice.
struct Turn {
    real: Position,
    imagined: Position,
    spare: Cell,
    played: Cell,
    advice: Cell,
}

fn image(Cell { column, row }: Cell) -> Cell {
    Cell::new(row, column)
}

fn empty_cells(board: &Board) -> Vec<Cell> {
    let mut cells = all_cells(board.size());
    cells.retain(|&cell| board.get(cell).is_none());
    cells
}

/// An empty cell that depends on the number and on the board.
fn some_cell(board: &Board, number: usize) -> Cell {
    let empty = empty_cells(board);
    empty[(number * 37 + 11) % 101 % empty.len()]
}

/// The position with one more stone, whether the game is over or not.
fn plus(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.board.set(cell, position.turn);
    next.turn = position.turn.other();
    next
}

/// The imagined game that belongs to a real board, with Red to move.
fn imagine(real: &Board, spare: Cell) -> Position {
    let stone = |cell| real.get(cell).filter(|_| cell != spare);
    let board = board_with(real.size(), |cell| stone(image(cell)).map(Color::other));
    let turn = Color::Red;
    Position { board, turn }
}

/// Turns from games on small boards, with every advice that a strategy can give.
fn turns() -> Vec<Turn> {
    let mut turns = Vec::new();
    for (size, games) in [(2, 12), (3, 6), (4, 1)] {
        for number in 0..games {
            let spare = all_cells(size)[(number + 1) % (size * size)];
            let mut before = plus(&Position::start(size), spare);
            while before.outcome().is_none() {
                let played = some_cell(&before.board, number);
                let real = plus(&before, played);
                if real.outcome().is_some() {
                    break;
                }
                let imagined = imagine(&before.board, spare);
                for advice in empty_cells(&plus(&imagined, image(played)).board) {
                    turns.push(Turn {
                        real: real.clone(),
                        imagined: imagined.clone(),
                        spare,
                        played,
                        advice,
                    });
                }
                before = plus(&real, some_cell(&real.board, number + 1));
            }
        }
    }
    turns
}

/// A position in one line: its rows, and the colour that moves next.
fn line(position: &Position) -> String {
    let picture = show(&position.board);
    let row = |text: &str| text.replace([' ', '1', '2', '3', '4', '5'], "");
    let rows: Vec<String> = picture.lines().skip(1).map(row).collect();
    format!("{}, turn: {:?}", rows.join("/"), position.turn)
}

impl Turn {
    fn needs_the_spare(&self) -> bool {
        image(self.advice) == self.spare
    }

    fn case(&self, code: &str) -> String {
        let mut case = format!("  {:16}self.imagined\n", "real");
        let (real, imagined) = (show(&self.real.board), show(&self.imagined.board));
        for (left, right) in real.lines().zip(imagined.lines()) {
            case += &format!("{left:16}{right}\n");
        }
        let [spare, played, advice] = [self.spare, self.played, self.advice].map(name);
        case += &format!("self.spare: {spare}, played: {played}. ");
        case += &format!("The strategy says {advice}.");
        format!("{case}\n{code}")
    }

    /// Your move, your thief after it, and the positions that the strategy was asked about.
    fn run(&self) -> (Cell, Thief, Vec<Position>) {
        let mut thief = Thief::new(self.real.board.size(), self.spare);
        thief.imagined = self.imagined.clone();
        let asked = Rc::new(Mutex::new(Vec::new()));
        let (notes, advice) = (asked.clone(), self.advice);
        let strategy: Strategy = Box::new(move |position| {
            notes.lock().unwrap().push(position.clone());
            advice
        });
        let answer = thief.answer(&self.real, self.played, &strategy);
        (answer, thief, asked.lock().unwrap().clone())
    }
}

#[test]
fn the_mirror_exchanges_the_column_and_the_row() {
    for cell in all_cells(11) {
        let case = format!("mirror({})", name(cell));
        check(&case, name(image(cell)), || name(mirror(cell)));
    }
}

#[test]
fn the_first_stone_is_the_spare_and_nothing_is_imagined_yet() {
    for size in 1..=5 {
        for first in all_cells(size) {
            let code = format!("Thief::new({size}, {})", name(first));
            let spare = || name(Thief::new(size, first).spare);
            check(&format!("{code}.spare"), name(first), spare);
            let imagined = || line(&Thief::new(size, first).imagined);
            let start = line(&Position::start(size));
            check(&format!("{code}.imagined"), start, imagined);
        }
    }
}

#[test]
fn the_strategy_sees_the_image_of_blues_move() {
    for turn in turns() {
        let expected = plus(&turn.imagined, image(turn.played));
        let case = turn.case("The position that the strategy is asked about:");
        check(&case, Some(line(&expected)), || {
            let asked = turn.run().2;
            let wrong = asked.iter().find(|&position| *position != expected);
            wrong.or(asked.first()).map(line)
        });
    }
}

#[test]
fn the_advice_is_played_in_the_imagined_game() {
    for turn in turns() {
        let expected = plus(&plus(&turn.imagined, image(turn.played)), turn.advice);
        let case = turn.case("answer(...); self.imagined");
        check(&case, line(&expected), || line(&turn.run().1.imagined));
    }
}

#[test]
fn if_the_image_of_the_advice_is_empty_the_thief_plays_there() {
    for turn in turns().iter().filter(|turn| !turn.needs_the_spare()) {
        let expected = name(image(turn.advice));
        check(&turn.case("answer(...)"), expected, || name(turn.run().0));
    }
}

#[test]
fn a_spare_that_is_not_needed_stays() {
    for turn in turns().iter().filter(|turn| !turn.needs_the_spare()) {
        let case = turn.case("answer(...); self.spare");
        check(&case, name(turn.spare), || name(turn.run().1.spare));
    }
}

#[test]
fn if_the_spare_is_there_the_thief_plays_on_any_empty_cell() {
    for turn in turns().iter().filter(|turn| turn.needs_the_spare()) {
        let empty = empty_cells(&turn.real.board);
        check(&turn.case("answer(...)"), name(empty[0]), || {
            let yours = turn.run().0;
            let is_right = empty.contains(&yours);
            name(if is_right { empty[0] } else { yours })
        });
    }
}

#[test]
fn that_cell_is_the_new_spare() {
    for turn in turns().iter().filter(|turn| turn.needs_the_spare()) {
        let (answer, thief, _) = turn.run();
        let case = turn.case(&format!("answer(...) == {}; self.spare", name(answer)));
        check(&case, name(answer), || name(thief.spare));
    }
}

#[test]
fn in_a_whole_game_the_real_board_stays_the_image_plus_the_spare() {
    for (size, number) in (2..=5).flat_map(|size| (0..4).map(move |number| (size, number))) {
        let strategy: Strategy = Box::new(move |position| some_cell(&position.board, number));
        let first = some_cell(&Board::new(size), number);
        let mut thief = Thief::new(size, first);
        let mut real = plus(&Position::start(size), first);
        while real.outcome().is_none() {
            let played = some_cell(&real.board, number + 1);
            real = plus(&real, played);
            if real.outcome().is_none() {
                real = plus(&real, thief.answer(&real, played, &strategy));
                let (board, spare) = (&real.board, thief.spare);
                let case = format!("{}\nself.spare: {}", show(board), name(spare));
                check(&case, Some(Color::Red), || board.get(spare));
                let (case, expected) = (case + "\nself.imagined", imagine(board, spare));
                check(&case, line(&expected), || line(&thief.imagined));
            }
        }
    }
}
