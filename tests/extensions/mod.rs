//! The snapshots of the extensions. `cargo test go_again` runs those of one extension.

use crate::common;

/// Makes a module of tests, one per game. A game is what is typed, then any flags in brackets.
macro_rules! games {
    ($extension:ident { $($game:ident: $typed:literal $([$flags:literal])?,)* }) => {
        mod $extension {
            $(
                #[test]
                fn $game() {
                    let flags = concat!($($flags)?);
                    super::play(stringify!($extension), stringify!($game), $typed, flags);
                }
            )*
        }
    };
}

fn play(extension: &str, game: &str, typed: &str, flags: &str) {
    let command = format!("{} {flags}", extension.replace('_', "-"));
    let command: Vec<&str> = command.split_whitespace().collect();
    let typed: Vec<&str> = typed.split_whitespace().collect();
    common::assert_game_in_both_languages(game, &command, &typed);
}

games!(ext_last_stone {
    sample: "2 2 2 2 2 2 2 2 2 1 2 1",
    last_two_stones: "2 2 2 2 2 2 2 2 2 2",
    invalid_in_a_row: "0 3 -1 1 1 2 2 2 2 2 2 2 2 1 2 0 2 3 1",
    not_a_number: "two 1.5 2 3 x 2 2 2 2 2 2 2 2 1 2 x 1",
});

games!(ext_win_rule {
    sample: "1 2 2 2 2 2 2 2 2 2 2",
    last_stone_loses: "2 2 2 2 2 2 2 2 2 2 2",
    two_from_one: "1 2 2 2 2 2 2 2 2 2 1 2 1",
    invalid_in_a_row: "0 3 2 0 3 -1 2 2 2 2 2 2 2 2 2 1 2 1",
    not_a_number: "wins 1.5 1 two 2 2 2 2 2 2 2 2 2 2",
});

games!(ext_take_three {
    sample: "3 3 4 2 3 3 1 3 3 1 1",
    last_three_stones: "3 3 3 3 3 2 3",
    more_than_is_left: "3 3 3 3 3 3 3 1 3 2 1",
    invalid_in_a_row: "0 4 -1 12 3 0 1 3 3 3 3 3 1",
    not_a_number: "three 1.5 3 4 x 3 3 3 3 3 2",
});

games!(ext_go_again {
    sample: "2 2 2 2 2 2 2 2 1 2 1",
    zero_is_no_multiple: "2 2 2 2 2 2 2 2 2 2",
    small_steps: "1 1 1 2 2 1 2 1 2 1 2 1 1 2",
    invalid_in_a_row: "2 0 3 -1 2 2 2 2 2 2 2 2 1 2 1",
    not_a_number: "two 1.5 2 x 2 2 2 2 2 2 2 2 2",
});

games!(ext_random_ai {
    sample: "2 1 2 1 2 1 1"["--seed 1"],
    computer_has_one_left: "1 1 2 1 2 2 2"["--seed 3"],
    invalid_in_a_row: "0 3 -1 2 1 2 1 2 1 2 1"["--seed 1"],
    not_a_number: "two 1.5 2 3 x 1 2 1 2 1 1"["--seed 1"],
});

games!(ext_perfect_ai {
    sample: "2 2 2 1 2 2 1 2 1",
    person_plays_perfectly: "2 1 1 2 2 2 2 2 2",
    one_mistake_is_enough: "2 1 1 2 1 2 1 2 2 2 1",
    two_people: "0 3 1 2 2 2 2 2 2 2 2 2 1 2 1",
    not_a_number: "computer 2 me 3 1 two 1.5 2 2 2 2 2 2 1",
});

games!(ext_house_rules {
    sample: "hint 2 hint 3 hint 3"["--stones 10 --max-take 3 --last wins --player2 perfect"],
    no_flags: "hint 1 hint 2 2 2 2 2 2 2 2 2 2 hint 1",
    two_from_one: "0 3 2 2 2 2 2 2 2 2 2 1 2 1",
    every_rule_at_once: "5 hint 4 ipucu 3 hint 3"["--stones 10 --max-take 4 --last wins --go-again"],
    two_computers: ""["--go-again --player1 perfect --player2 random --seed 1"],
    not_a_number: "two 1.5 2 3 x 2 2 2 2 2 2 2 2 2",
});
