//! The rules of Nimm, and its perfect players held to plain search.

use nimm::game::{Game, Player, Search, random_move};
use nimm::pile::{Illegal, LastStone, Pile, Rules, Solver};
use predicates::str::{contains, ends_with};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::common;

fn every_mix_of_rules() -> Vec<Rules> {
    let mut mixes = Vec::new();
    for max_take in [0, 1, 2, 3, 4, 5, 6, 7, 11, u32::MAX] {
        for last_stone in [LastStone::Wins, LastStone::Loses] {
            for go_again in [false, true] {
                mixes.push(Rules {
                    max_take,
                    last_stone,
                    go_again,
                });
            }
        }
    }
    mixes
}

fn losing_piles(rules: Rules, up_to: u32) -> Vec<u32> {
    let mut solver = Solver::default();
    let loses = |&stones: &u32| solver.best_move(&Pile::new(rules, stones)).is_none();
    (1..=up_to).filter(loses).collect()
}

fn printed(program: &str, flags: &str, typed: &str) -> String {
    let line = common::unwrapped(&format!("{program} {flags}"));
    common::stdout(&common::run(&line, typed).success())
}

#[test]
fn a_move_takes_from_one_to_the_limit_and_never_more_than_is_left() {
    for rules in every_mix_of_rules() {
        for stones in 0..15 {
            let pile = Pile::new(rules, stones);
            for taken in (0..17).chain([u32::MAX]) {
                let legal =
                    (taken == 1 || (2..=rules.max_take).contains(&taken)) && taken <= stones;
                assert_eq!(pile.moves().contains(&taken), legal, "{taken}, {pile:?}");
                match pile.after(taken) {
                    Ok(next) => assert!(legal && next.stones() == stones - taken),
                    Err(Illegal { most }) => assert!(!legal && most as usize == pile.moves().len()),
                }
            }
        }
    }
}

#[test]
fn random_games_follow_the_rules_for_the_turn_and_the_winner() {
    let mut rng = StdRng::seed_from_u64(1);
    for rules in every_mix_of_rules() {
        for _ in 0..50 {
            let mut pile = Pile::new(rules, rng.random_range(1..60));
            let mut mover = Player::One;
            while let Some(taken) = random_move(&pile, &mut rng) {
                assert_eq!(pile.winner(), None);
                mover = pile.turn();
                pile = pile.after(taken).unwrap();
                let again = rules.go_again && (3..60).step_by(3).any(|n| n == pile.stones());
                assert_eq!(pile.turn() == mover, again, "{pile:?}");
            }
            let mover_won = pile.winner().unwrap() == mover;
            assert_eq!(mover_won, rules.last_stone == LastStone::Wins, "{pile:?}");
        }
    }
}

#[test]
fn the_solver_agrees_with_plain_search_whatever_it_was_asked_before() {
    let mut rng = StdRng::seed_from_u64(2);
    let mut solver = Solver::default();
    for rules in every_mix_of_rules() {
        let mut search = Search::default();
        let shuffled: Vec<u32> = (0..20).map(|_| rng.random_range(0..80)).collect();
        for stones in shuffled.into_iter().chain(0..80) {
            let pile = Pile::new(rules, stones);
            let expected = search.winning_moves(&pile);
            assert_eq!(solver.winning_moves(&pile), expected, "{pile:?}");
            assert_eq!(solver.best_move(&pile), expected.last().copied());
        }
    }
}

#[test]
fn the_losing_piles_are_those_in_the_book() {
    use LastStone::{Loses, Wins};
    let losing = |max_take, last_stone, go_again| {
        losing_piles(
            Rules {
                max_take,
                last_stone,
                go_again,
            },
            20,
        )
    };
    assert_eq!(losing(2, Loses, false), [1, 4, 7, 10, 13, 16, 19]);
    assert_eq!(losing(2, Wins, false), [3, 6, 9, 12, 15, 18]);
    assert_eq!(losing(3, Loses, false), [1, 5, 9, 13, 17]);
    assert_eq!(losing(3, Wins, false), [4, 8, 12, 16, 20]);
    assert_eq!(losing(2, Loses, true), [1, 6, 7, 12, 13, 18, 19]);
    assert_eq!(losing(3, Loses, true), [1]);
}

#[test]
fn a_million_stones_are_solved_whatever_the_largest_take() {
    for max_take in [2, 9, 500_000, 999_999] {
        let rules = Rules {
            max_take,
            ..Rules::HANDOUT
        };
        // The losing piles are one more than a multiple of `max_take + 1`.
        let by_formula = Some(999_999 % (max_take + 1)).filter(|&taken| taken > 0);
        assert_eq!(
            Solver::default().best_move(&Pile::new(rules, 1_000_000)),
            by_formula
        );
    }
}

/// Replays the piles that a program printed, and holds each move of the computer to plain search.
fn assert_never_loses_a_won_game(output: &str, rules: Rules, computer: Player) {
    let mut piles: Vec<u32> = output
        .lines()
        .filter_map(|line| {
            line.strip_prefix("There are ")?
                .split(' ')
                .next()?
                .parse()
                .ok()
        })
        .collect();
    let mut search = Search::default();
    let mut pile = Pile::new(rules, piles[0]);
    piles.push(0);
    for left in &piles[1..] {
        let next = pile.after(pile.stones() - left).unwrap();
        if search.winner(&pile) == computer {
            assert_eq!(search.winner(&next), computer, "{output}");
        }
        pile = next;
    }
    let winner = pile.winner().unwrap();
    assert!(output.ends_with(&format!("Player {winner} wins!\n")));
}

#[test]
fn the_perfect_opponent_never_loses_a_won_game() {
    for (starter, computer) in [(1, Player::Two), (2, Player::One)] {
        // Each bit is one of the person's first seven moves.
        for choices in 0..128 {
            let moves: String = (0..7)
                .map(|bit| ["1\n", "2\n"][choices >> bit & 1])
                .collect();
            let typed = format!("2\n{starter}\n{moves}{}", "1\n".repeat(10));
            let output = printed("ext-perfect-ai", "--lang en", &typed);
            assert_never_loses_a_won_game(&output, Rules::HANDOUT, computer);
        }
    }
}

#[test]
fn the_house_opponent_never_loses_a_won_game_under_any_flags() {
    let mut rng = StdRng::seed_from_u64(3);
    for rules in every_mix_of_rules() {
        if !(1..100).contains(&rules.max_take) {
            continue;
        }
        for computer in [Player::One, Player::Two] {
            let flags = format!(
                "--lang en --stones {} --seed {} --max-take {} --last {} {} \
                 --player{computer} perfect --player{} random",
                rng.random_range(1..50),
                rng.random::<u64>(),
                rules.max_take,
                format!("{:?}", rules.last_stone).to_lowercase(),
                if rules.go_again { "--go-again" } else { "" },
                computer.other(),
            );
            let output = printed("ext-house-rules", &flags, "");
            assert_never_loses_a_won_game(&output, rules, computer);
        }
    }
}

#[test]
fn a_seed_repeats_a_game_and_another_seed_plays_another() {
    let game = |seed| {
        printed(
            "ext-random-ai",
            &format!("--seed {seed}"),
            &"1\n".repeat(10),
        )
    };
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn without_flags_the_house_plays_the_first_extension() {
    let typed = "0\nx\n2\n2\n2\n2\n2\n2\n2\n2\n2\n1\n2\n1\n";
    for lang in ["--lang tr", "--lang en"] {
        let first = printed("ext-last-stone", lang, typed);
        assert_eq!(printed("ext-house-rules", lang, typed), first);
    }
}

#[test]
fn a_hint_is_given_in_any_case_and_on_a_million_stones() {
    for word in ["hint", "HINT", "ipucu", "İpucu"] {
        common::program("ext-house-rules")
            .args(["--lang=en", "--stones=1000000", "--max-take=999999"])
            .write_stdin(format!("{word}\n999999\n1\n"))
            .assert()
            .stdout(contains("Take 999999: that leaves 1,"))
            .stdout(ends_with("Player 1 wins!\n"));
    }
}

#[test]
fn a_count_past_the_limit_is_refused_with_the_limit() {
    for flag in ["--stones", "--max-take"] {
        for count in ["0", "-1", "10000001", "1.5", &"9".repeat(40)] {
            common::program("ext-house-rules")
                .args([flag, count])
                .assert()
                .code(2)
                .stderr(contains("from 1 to 10000000"));
        }
    }
}
