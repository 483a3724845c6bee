mod boards;
mod common;
mod toys;

use std::fmt::Display;

use boards::{ANY, board_of, every_board, show};
use common::{check, draw};
use my_nimm::board::Color;
use my_nimm::determinacy::{who_wins, winning_move};
use my_nimm::game::Game;
use my_nimm::pile::Pile;
use my_nimm::player::Player;
use my_nimm::position::Position;
use toys::{Toy, show_toy, toy};

/// Toy games of at most this many moves, the shortest first.
fn toys(moves: usize) -> Vec<Toy> {
    let mut texts = vec![String::from("1"), String::from("2")];
    for _ in 0..moves {
        let parts = Vec::from_iter(texts.iter().step_by(texts.len() / 12 + 1).cloned());
        for a in &parts {
            texts.push(format!("[{a}]"));
            texts.extend(parts.iter().map(|b| format!("[{a} {b}]")));
            texts.push(format!("[{a} {a} 1 {a}]"));
            texts.push(format!("[{a} {a} {a} 2]"));
        }
    }
    texts.sort_by_key(String::len);
    let both = |text: &String| [toy(text, Player::One), toy(text, Player::Two)];
    texts.iter().flat_map(both).collect()
}

fn toy_case(game: &Toy) -> String {
    let key = "(A list holds the children. A number is the winner at the end.)";
    format!("{}\n{key}", show_toy(game))
}

/// The winner as a number. Player 1 wants the smallest, and Player 2 wants the largest.
fn number(game: &impl Game) -> u8 {
    let moves = game.legal_moves().into_iter();
    let numbers = moves.map(|chosen| number(&game.child(chosen)));
    let best = match game.mover() {
        Player::One => numbers.min(),
        Player::Two => numbers.max(),
    };
    best.unwrap_or_else(|| 1 + u8::from(game.outcome() == Some(Player::Two)))
}

fn player(game: &impl Game) -> Player {
    [Player::One, Player::Two][usize::from(number(game) - 1)]
}

/// The moves that win, as text.
fn right_moves(game: &impl Game<Move: Display>) -> Vec<String> {
    let mut moves = game.legal_moves();
    moves.retain(|&chosen| player(&game.child(chosen)) == game.mover());
    moves.iter().map(ToString::to_string).collect()
}

/// If several moves win, each of them is right.
fn check_move<M: Display>(case: &str, right: Vec<String>, code: impl Fn() -> Option<M>) {
    let case = format!("{case}\nwinning_move(&game)");
    check(&case, right.first().cloned(), || {
        let yours = code()?.to_string();
        let is_right = right.contains(&yours);
        Some(if is_right { right[0].clone() } else { yours })
    });
}

fn check_winner(case: &str, expected: Player, code: impl Fn() -> Player) {
    check(&format!("{case}\nwho_wins(&game)"), expected, code);
}

#[test]
fn a_finished_game_is_won_by_its_winner() {
    for game in toys(0) {
        check_winner(&toy_case(&game), player(&game), || who_wins(&game));
    }
}

#[test]
fn a_move_that_wins_at_once_is_found() {
    for game in toys(1) {
        let right = right_moves(&game);
        if !right.is_empty() {
            check_move(&toy_case(&game), right, || winning_move(&game));
        }
    }
}

#[test]
fn if_no_move_wins_there_is_no_winning_move() {
    for game in toys(1) {
        if right_moves(&game).is_empty() {
            check_move(&toy_case(&game), Vec::new(), || winning_move(&game));
        }
    }
}

#[test]
fn the_mover_wins_exactly_when_one_move_wins() {
    for game in toys(1) {
        check_winner(&toy_case(&game), player(&game), || who_wins(&game));
    }
}

#[test]
fn the_search_goes_on_to_the_end_of_the_game() {
    for game in toys(4) {
        let case = toy_case(&game);
        check_move(&case, right_moves(&game), || winning_move(&game));
        check_winner(&case, player(&game), || who_wins(&game));
    }
}

#[test]
fn in_nimm_the_piles_1_4_7_and_10_are_lost() {
    for stones in 1..=10 {
        let (game, case) = (Pile::new(stones), draw(stones));
        let (winner, right) = match (stones - 1) % 3 {
            0 => (Player::Two, Vec::new()),
            taken => (Player::One, vec![taken.to_string()]),
        };
        check_winner(&case, winner, || who_wins(&game));
        check_move(&case, right, || winning_move(&game));
    }
}

#[test]
fn the_same_code_solves_small_positions_of_hex() {
    let larger = ["XO./OX./X..", ".O./XXO/..O", "X.O/.O./X.X"].map(board_of);
    for board in every_board(2, ANY).step_by(2).chain(larger) {
        for turn in [Color::Red, Color::Blue] {
            let case = format!("{}\nturn: {turn:?}", show(&board));
            let board = board.clone();
            let game = Position { board, turn };
            check_winner(&case, player(&game), || who_wins(&game));
            check_move(&case, right_moves(&game), || winning_move(&game));
        }
    }
}
