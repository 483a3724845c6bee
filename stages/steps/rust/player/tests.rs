mod common;

use common::check;
use my_nimm::player::Player;

#[test]
fn player_two_follows_player_one() {
    check("Player::One.other()", Player::Two, || Player::One.other());
}

#[test]
fn the_turn_comes_back_after_two_moves() {
    for player in [Player::One, Player::Two] {
        let case = format!("Player::{player:?}.other().other()");
        // `player` is used twice here, which needs `Copy`.
        let yours = player.other().other();
        check(&case, player, || yours);
    }
}
