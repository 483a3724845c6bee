mod boards;
mod common;

use boards::{ANY, all_cells, board_of, every_board, mixed_board, name, show, touch};
use common::check;
use my_nimm::bit_hex::BitHex;
use my_nimm::board::{Board, Color};
use my_nimm::bridges::{Careful, saving_move};
use my_nimm::cell::Cell;
use my_nimm::game::Game;
use my_nimm::position::Position;

/// A position, and a move in it.
struct Move {
    position: Position,
    cell: Cell,
}

impl Move {
    fn before(&self) -> BitHex {
        BitHex::new(&self.position)
    }

    fn after(&self) -> BitHex {
        self.before().child(self.cell)
    }

    fn case(&self, code: &str) -> String {
        let (board, turn) = (show(&self.position.board), self.position.turn);
        format!("{board}\n{turn:?} plays {}\n{code}", name(self.cell))
    }

    /// Each empty cell beside the new stone, if both places that touch the two are the other colour's.
    fn saving_cells(&self) -> Vec<Cell> {
        let game = self.after();
        let framed = |cell: Cell| Cell::new(cell.column + 1, cell.row + 1);
        let stone = |at: Cell| match (at.column, at.row) {
            (_, row) if row == 0 || row > game.size => Some(Color::Red),
            (column, _) if column == 0 || column > game.size => Some(Color::Blue),
            (column, row) => self.position.board.get(Cell::new(column - 1, row - 1)),
        };
        let last = framed(self.cell);
        let mut ring = all_cells(game.size + 2);
        ring.retain(|&at| touch(at, last));
        let is_saving = |&&at: &&Cell| {
            let mut ends = ring.iter().filter(|&&end| touch(end, at));
            stone(at).is_none() && ends.all(|&end| stone(end) == Some(game.turn))
        };
        let saving = ring.iter().filter(is_saving);
        Vec::from_iter(saving.map(|at| Cell::new(at.column - 1, at.row - 1)))
    }

    /// Where there are two right answers, either will do.
    fn check_answer(&self, code: &str, answer: impl Fn() -> Option<Cell>) {
        let right = self.saving_cells();
        let first = right.first().copied();
        let yours = || answer().map(|cell| first.filter(|_| right.contains(&cell)).unwrap_or(cell));
        check(&self.case(code), first.map(name), || yours().map(name));
    }

    fn check_saving_move(&self) {
        self.check_answer("saving_move", || saving_move(&self.after(), self.cell));
    }
}

fn moves_on(board: Board, turn: Color) -> Vec<Move> {
    let position = Position { board, turn };
    let cells = BitHex::new(&position).legal_moves().into_iter();
    let with_cell = |cell| Move {
        position: position.clone(),
        cell,
    };
    cells.map(with_cell).collect()
}

/// Every move on boards up to 2×2, and many on larger ones.
fn moves() -> Vec<Move> {
    let mut boards = Vec::from_iter((1..=2).flat_map(|size| every_board(size, ANY)));
    boards.extend((0..12).map(|seed| mixed_board(3 + seed as usize / 6, ANY, seed)));
    // On the first of these, Red's winning move enters a bridge.
    boards.extend([board_of(".X./O.X/.OX"), mixed_board(8, ANY, 0)]);
    let for_both = |board: Board| [Color::Red, Color::Blue].map(|it| moves_on(board.clone(), it));
    boards.into_iter().flat_map(for_both).flatten().collect()
}

fn sorted(moves: Vec<Cell>) -> String {
    let mut names = Vec::from_iter(moves.into_iter().map(name));
    names.sort();
    names.join(" ")
}

#[test]
fn without_an_entered_bridge_there_is_nothing_to_save() {
    for chosen in moves().iter().filter(|it| it.saving_cells().is_empty()) {
        chosen.check_saving_move();
    }
}

#[test]
fn a_bridge_between_two_stones_is_saved_in_every_direction() {
    let ring = [(1, 0), (2, 0), (2, 1), (1, 2), (0, 2), (0, 1)];
    for owner in [Color::Red, Color::Blue] {
        for index in 0..6 {
            let mut board = Board::new(3);
            for (column, row) in [ring[index], ring[(index + 2) % 6]] {
                board.set(Cell::new(column, row), owner);
            }
            let moves = moves_on(board, owner.other()).into_iter();
            for chosen in moves.filter(|it| it.cell == Cell::new(1, 1)) {
                chosen.check_saving_move();
            }
        }
    }
}

#[test]
fn a_bridge_to_an_edge_is_saved_too() {
    moves().iter().for_each(Move::check_saving_move);
}

#[test]
fn the_stones_the_mover_and_the_winner_are_those_of_the_game_inside() {
    for chosen in moves() {
        let child = || Careful::new(chosen.before()).child(chosen.cell);
        let after = chosen.after();
        check(&chosen.case("child.game"), after, || child().game);
        let yours = || (child().mover(), child().outcome());
        let case = chosen.case("(child.mover(), child.outcome())");
        check(&case, (after.mover(), after.outcome()), yours);
    }
}

#[test]
fn after_any_other_move_every_empty_cell_is_legal() {
    for chosen in moves().iter().filter(|it| it.saving_cells().is_empty()) {
        // A move that was forced must not stay forced.
        for forced in [None, Some(chosen.cell)] {
            let game = chosen.before();
            let yours = || sorted(Careful { game, forced }.child(chosen.cell).legal_moves());
            let right = sorted(chosen.after().legal_moves());
            check(&chosen.case("child.legal_moves()"), right, yours);
        }
    }
}

#[test]
fn an_entered_bridge_leaves_one_legal_move() {
    for chosen in moves().iter().filter(|it| it.after().outcome().is_none()) {
        if !chosen.saving_cells().is_empty() {
            let legal = || {
                Careful::new(chosen.before())
                    .child(chosen.cell)
                    .legal_moves()
            };
            let case = chosen.case("child.legal_moves().len()");
            check(&case, 1, || legal().len());
            chosen.check_answer("child.legal_moves().pop()", || legal().pop());
        }
    }
}

#[test]
fn a_finished_game_has_no_legal_move() {
    for chosen in moves().iter().filter(|it| it.after().outcome().is_some()) {
        let legal = || {
            Careful::new(chosen.before())
                .child(chosen.cell)
                .legal_moves()
        };
        let case = chosen.case("child.legal_moves()");
        check(&case, String::new(), || sorted(legal()));
    }
}
