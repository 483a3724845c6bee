mod common;

use common::check;
use my_nimm::player::Player;

#[test]
fn a_player_is_shown_as_their_number() {
    for (player, number) in [(Player::One, "1"), (Player::Two, "2")] {
        let case = format!("let player = Player::{player:?};\nformat!(\"{{player}}\")");
        check(&case, number.to_string(), || format!("{player}"));
    }
}
