mod common;

use common::{check, draw};
use my_nimm::pile::Pile;
use my_nimm::player::Player;

/// Every pile of up to 30 stones, with each player to move.
fn piles() -> Vec<Pile> {
    let mut piles = Vec::new();
    for stones in 1..=30 {
        for turn in [Player::One, Player::Two] {
            piles.push(Pile { stones, turn });
        }
    }
    piles
}

fn after(pile: &Pile, taken: i64) -> Pile {
    let mut next = pile.clone();
    next.take(taken);
    next
}

fn case(pile: &Pile, code: &str) -> String {
    format!("{}\npile.turn = {:?}\n{code}", draw(pile.stones), pile.turn)
}

#[test]
fn a_new_game_has_its_stones_and_player_one_to_move() {
    for stones in 1..=30 {
        let turn = Player::One;
        let case = format!("Pile::new({stones})");
        check(&case, Pile { stones, turn }, || Pile::new(stones));
    }
}

#[test]
fn a_move_takes_its_stones() {
    for pile in piles() {
        for taken in 1..=pile.stones {
            let case = case(&pile, &format!("pile.take({taken}); pile.stones"));
            check(&case, pile.stones - taken, || after(&pile, taken).stones);
        }
    }
}

#[test]
fn every_move_passes_the_turn() {
    for pile in piles() {
        for taken in 1..=pile.stones {
            let case = case(&pile, &format!("pile.take({taken}); pile.turn"));
            check(&case, pile.turn.other(), || after(&pile, taken).turn);
        }
    }
}

#[test]
fn nobody_has_won_while_stones_are_left() {
    for pile in piles() {
        check(&case(&pile, "pile.winner()"), None, || pile.winner());
    }
}

#[test]
fn whoever_takes_the_last_stone_loses() {
    for pile in piles() {
        let (taken, winner) = (pile.stones, Some(pile.turn.other()));
        let case = case(&pile, &format!("pile.take({taken}); pile.winner()"));
        check(&case, winner, || after(&pile, taken).winner());
    }
}

#[test]
fn taking_more_than_is_left_also_ends_the_game() {
    for pile in piles() {
        let (taken, winner) = (pile.stones + 1, Some(pile.turn.other()));
        let case = case(&pile, &format!("pile.take({taken}); pile.winner()"));
        check(&case, winner, || after(&pile, taken).winner());
    }
}
