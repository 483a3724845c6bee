mod boards;
mod common;
mod toys;

use std::cell::Cell;
use std::collections::HashMap;

use boards::{ANY, board_of, every_board, show};
use common::{check, draw};
use my_nimm::board::Color;
use my_nimm::determinacy::who_wins;
use my_nimm::game::Game;
use my_nimm::player::Player;
use my_nimm::position::Position;
use my_nimm::solver::solve;
use toys::{Toy, show_toy, toy};

/// Toy games that end within this many moves, with each player to move.
fn toys(moves: usize) -> Vec<Toy> {
    let mut texts = vec![String::from("1"), String::from("2")];
    for _ in 0..moves {
        let parts = Vec::from_iter(texts.iter().step_by(texts.len() / 8 + 1).cloned());
        for a in &parts {
            texts.push(format!("[{a}]"));
            texts.extend(parts.iter().map(|b| format!("[{a} {b}]")));
            texts.extend(["1", "2"].map(|last| format!("[{a} {a} {last}]")));
        }
    }
    texts.sort_by_key(String::len);
    let both = |text: &String| [toy(text, Player::One), toy(text, Player::Two)];
    texts.iter().flat_map(both).collect()
}

fn check_winners(games: Vec<Toy>) {
    for game in games {
        let case = format!("{}\nsolve(&game, &mut known)", show_toy(&game));
        check(&case, who_wins(&game), || solve(&game, &mut HashMap::new()));
    }
}

fn table_of(game: &Toy) -> HashMap<Toy, Player> {
    let mut known = HashMap::new();
    solve(game, &mut known);
    known
}

thread_local! {
    /// The pile that is being solved, the moves made so far, and the most that are allowed.
    static BUDGET: Cell<(i64, i64, i64)> = const { Cell::new((0, 0, 0)) };
}

/// Nimm, which stops the search as soon as it has made too many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Counted {
    stones: i64,
    one_moves: bool,
}

impl Game for Counted {
    type Move = i64;

    fn mover(&self) -> Player {
        [Player::Two, Player::One][usize::from(self.one_moves)]
    }

    fn legal_moves(&self) -> Vec<i64> {
        (1..=self.stones.min(2)).collect()
    }

    fn child(&self, chosen: i64) -> Counted {
        let (pile, made, most) = BUDGET.get();
        if made == most {
            let complaint = format!("`solve` made more than {most} moves.");
            panic!("{}\n{complaint}", draw(pile));
        }
        BUDGET.set((pile, made + 1, most));
        let (stones, one_moves) = (self.stones - chosen, !self.one_moves);
        Counted { stones, one_moves }
    }

    fn outcome(&self) -> Option<Player> {
        (self.stones == 0).then(|| self.mover())
    }
}

fn check_pile(stones: i64, most: i64, known: &mut HashMap<Counted, Player>) {
    BUDGET.set((stones, 0, most));
    let one_moves = true;
    let game = Counted { stones, one_moves };
    let winner = [Player::One, Player::Two][usize::from(stones % 3 == 1)];
    let case = format!("{}\nsolve(&game, &mut known)", draw(stones));
    check(&case, winner, || solve(&game, known));
}

#[test]
fn a_finished_game_is_won_by_its_winner() {
    check_winners(toys(0));
}

#[test]
fn the_winner_is_the_one_that_the_plain_search_finds() {
    check_winners(toys(4));
}

#[test]
fn the_answer_for_an_unfinished_position_is_stored() {
    for game in toys(2).iter().filter(|game| game.outcome().is_none()) {
        let code = "solve(&game, &mut known); known.get(&game)";
        let case = format!("{}\n{code}", show_toy(game));
        let stored = || table_of(game).get(game).copied();
        check(&case, Some(who_wins(game)), stored);
    }
}

#[test]
fn every_entry_of_the_table_is_true() {
    for game in toys(3) {
        let mut entries = Vec::from_iter(table_of(&game));
        entries.sort_by_cached_key(|(key, _)| show_toy(key));
        for (key, winner) in entries {
            let (whole, part) = (show_toy(&game), show_toy(&key));
            let case = format!("{whole}\nThe table's entry for this position:\n{part}");
            check(&case, who_wins(&key), || winner);
        }
    }
}

#[test]
fn a_second_call_finds_the_answer_in_the_table() {
    for stones in 1..=16 {
        let mut known = HashMap::new();
        check_pile(stones, 100_000, &mut known);
        check_pile(stones, 8, &mut known);
    }
}

#[test]
fn no_position_is_searched_twice() {
    // Each smaller pile comes with two movers and has two moves. This allows three times that.
    for stones in 1..=34 {
        check_pile(stones, 12 * stones, &mut HashMap::new());
    }
}

#[test]
fn the_search_stops_at_the_first_winning_move() {
    for (text, mover) in [
        ("[[1] [1 1] [1 1 1]]", Player::One),
        ("[[2] [2 2] [2 2 2]]", Player::Two),
    ] {
        let game = toy(text, mover);
        let question = "Every move wins. How many children are in the table?";
        check(&format!("{}\n{question}", show_toy(&game)), 1, || {
            let known = table_of(&game);
            let is_known = |chosen: &usize| known.contains_key(&game.child(*chosen));
            (0..3).filter(is_known).count().max(1)
        });
    }
}

#[test]
fn one_table_serves_many_positions_of_hex() {
    let larger = ["XO./OX./X..", ".O./X.O/X.O", "X.O/.O./X.X"].map(board_of);
    let mut known = HashMap::new();
    for board in every_board(2, ANY).chain(larger) {
        for turn in [Color::Red, Color::Blue] {
            let code = "solve(&game, &mut known)";
            let case = format!("{}\nturn: {turn:?}\n{code}", show(&board));
            let board = board.clone();
            let game = Position { board, turn };
            check(&case, who_wins(&game), || solve(&game, &mut known));
        }
    }
}
