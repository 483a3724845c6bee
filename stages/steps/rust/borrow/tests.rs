mod common;

use common::{check, draw};
use my_nimm::borrow::{after_two_moves, count_moves, ends_the_game, make_move};
use my_nimm::pile::Pile;
use my_nimm::player::Player;

/// Every pile of up to 30 stones, with each player to move and each legal move of up to 3.
fn moves() -> Vec<(Pile, i64)> {
    let mut moves = Vec::new();
    for stones in 1..=30 {
        for turn in [Player::One, Player::Two] {
            for taken in 1..=stones.min(3) {
                moves.push((Pile { stones, turn }, taken));
            }
        }
    }
    moves
}

fn case(pile: &Pile, code: &str) -> String {
    format!("{}\npile.turn = {:?}\n{code}", draw(pile.stones), pile.turn)
}

#[test]
fn the_moves_are_counted_to_the_end() {
    for (pile, taken) in moves() {
        let case = case(&pile, &format!("count_moves(pile, {taken})"));
        let moves = (pile.stones + taken - 1) / taken;
        check(&case, moves, || count_moves(pile, taken));
    }
}

#[test]
fn only_taking_all_that_is_left_ends_the_game() {
    for (pile, taken) in moves() {
        let case = case(&pile, &format!("ends_the_game(&pile, {taken})"));
        check(&case, taken == pile.stones, || ends_the_game(&pile, taken));
    }
}

#[test]
fn a_move_changes_the_real_pile() {
    for (mut pile, taken) in moves() {
        let code = format!("make_move(&mut pile, {taken}); pile.stones");
        check(&case(&pile, &code), pile.stones - taken, || {
            make_move(&mut pile, taken);
            pile.stones
        });
    }
}

#[test]
fn a_move_is_made_by_the_player_whose_turn_it_was() {
    for (mut pile, taken) in moves() {
        let case = case(&pile, &format!("make_move(&mut pile, {taken})"));
        check(&case, pile.turn, || make_move(&mut pile, taken));
    }
}

#[test]
fn two_moves_are_made_on_the_same_pile() {
    for (pile, first) in moves() {
        for second in 1..=pile.stones - first {
            let case = case(&pile, &format!("after_two_moves(pile, {first}, {second})"));
            let (stones, turn) = (pile.stones - first - second, pile.turn);
            let yours = || after_two_moves(pile.clone(), first, second);
            check(&case, Pile { stones, turn }, yours);
        }
    }
}
