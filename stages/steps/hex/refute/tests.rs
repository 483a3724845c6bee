mod boards;
mod common;

use std::collections::HashSet;

use boards::{all_cells, crosses, name, show};
use common::check;
use my_nimm::board::Color;
use my_nimm::cell::Cell;
use my_nimm::game::Game;
use my_nimm::position::Position;
use my_nimm::refute::refute;
use my_nimm::strategies::Strategy;

/// A strategy for a board of one size, and what it does in words.
struct Rival {
    size: usize,
    words: String,
    strategy: Strategy,
}

fn cells_of(position: &Position, stone: Option<Color>) -> Vec<Cell> {
    let mut cells = all_cells(position.board.size());
    cells.retain(|&cell| position.board.get(cell) == stone);
    cells
}

/// Plays the first empty cell of the list, which begins at `start` and goes round the board.
fn in_order(size: usize, start: usize) -> Rival {
    let mut cells = all_cells(size);
    cells.rotate_left(start);
    let first = name(cells[0]);
    let words = format!("Blue plays in reading order, starting at {first}.");
    rival(size, words, move |position| {
        let is_empty = |cell: &&Cell| position.board.get(**cell).is_none();
        *cells.iter().find(is_empty).unwrap()
    })
}

/// Plays a cell that depends on where the red stones are.
fn watchful(size: usize, number: usize) -> Rival {
    let words = String::from("Blue's choice depends on the red stones.");
    rival(size, words, move |position| {
        let mix = |sum, cell: &Cell| (sum * 31 + cell.column * 7 + cell.row) % 1009;
        let red = cells_of(position, Some(Color::Red));
        let empty = cells_of(position, None);
        empty[red.iter().fold(number, mix) % empty.len()]
    })
}

fn rival(size: usize, words: String, rule: impl Fn(&Position) -> Cell + 'static) -> Rival {
    let strategy: Strategy = Box::new(move |position| {
        if position.outcome().is_some() {
            let complaint = "The strategy was asked about this finished game.";
            panic!("{}\n{complaint}", show(&position.board));
        }
        rule(position)
    });
    Rival {
        size,
        words,
        strategy,
    }
}

/// Some of these win the real game, wherever the thief opens.
fn rivals() -> Vec<Rival> {
    let mut rivals = Vec::new();
    for (size, count) in [(1, 1), (2, 4), (3, 9), (4, 8)] {
        rivals.extend((0..count).map(|start| in_order(size, start)));
        rivals.extend((0..count).map(|number| watchful(size, number)));
    }
    rivals
}

/// Asks one question about the position that `refute` gives for each strategy.
fn check_each(question: &str, is_right: impl Fn(&Position, &Rival) -> bool) {
    for rival in rivals() {
        let end = refute(rival.size, &rival.strategy);
        let (size, words, board) = (rival.size, &rival.words, show(&end.board));
        let case = format!("{words}\nrefute({size}, &strategy)\n{board}\n{question}");
        check(&case, true, || is_right(&end, &rival));
    }
}

/// Whether Red can get from `now` to `end` while Blue follows the strategy.
fn leads_to(now: Position, end: &Position, rival: &Rival, seen: &mut HashSet<Position>) -> bool {
    if now.outcome().is_some() || !seen.insert(now.clone()) {
        return now == *end;
    }
    let mut moves = match now.turn {
        Color::Red => cells_of(&now, None),
        Color::Blue => vec![(rival.strategy)(&now)],
    };
    moves.retain(|&cell| end.board.get(cell) == Some(now.turn));
    let mut children = moves.into_iter().map(|cell| now.child(cell));
    children.any(|child| leads_to(child, end, rival, seen))
}

#[test]
fn the_strategy_is_never_asked_about_a_finished_game() {
    for rival in rivals() {
        let case = format!("{}\nrefute({}, &strategy)", rival.words, rival.size);
        let case = case + "\nDoes it give a position?";
        check(&case, true, || {
            refute(rival.size, &rival.strategy);
            true
        });
    }
}

#[test]
fn the_game_is_played_to_its_end() {
    let question = "Is this a finished game on a board of that size?";
    check_each(question, |end, rival| {
        end.board.size() == rival.size && end.outcome().is_some()
    });
}

#[test]
fn red_wins_even_if_the_strategy_won_the_real_game() {
    let question = "Has Red won this game?";
    check_each(question, |end, _| crosses(&end.board, Color::Red));
}

#[test]
fn red_made_the_first_move_and_the_last() {
    let question = "Does Red have one stone more, with Blue to move?";
    check_each(question, |end, _| {
        let count = |color| cells_of(end, Some(color)).len();
        count(Color::Red) == count(Color::Blue) + 1 && end.turn == Color::Blue
    });
}

#[test]
fn blue_followed_the_strategy_in_that_game() {
    let question = "Can a game against this strategy end like this?";
    check_each(question, |end, rival| {
        leads_to(Position::start(rival.size), end, rival, &mut HashSet::new())
    });
}
