//! The formulas against plain game-tree search, and at sizes that no search reaches.

use nimm::game::{Game, Player, Search};
use nimm::subtraction::{BadTakes, Illegal, LastStone, Move, Position, Takes};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::{HUGE, small_sets, takes};

fn assert_agrees(search: &mut Search<Position>, position: &Position) {
    let analysis = position.analyze();
    let mover_wins = search.winner(position) == position.turn();
    let winning_moves = search.winning_moves(position);
    assert_eq!(analysis.mover_wins, mover_wins, "{position:?}");
    assert_eq!(analysis.winning_moves, winning_moves, "{position:?}");
}

/// Every table of three heaps up to `largest`, under both win rules.
fn assert_three_heaps_agree(takes: &Takes, largest: u64) {
    let mut search = Search::default();
    for last in [LastStone::Wins, LastStone::Loses] {
        for a in 0..=largest {
            for b in a..=largest {
                for c in b..=largest {
                    let position = Position::new(vec![a, b, c], takes.clone(), last);
                    assert_agrees(&mut search, &position);
                }
            }
        }
    }
}

#[test]
fn nim_and_takes_up_to_k_agree_with_search() {
    assert_three_heaps_agree(&Takes::Any, 9);
    for max in [1, 2, 3, 4, 5, HUGE, u64::MAX - 1] {
        assert_three_heaps_agree(&Takes::up_to(max).unwrap(), 9);
    }
}

#[test]
fn random_tables_of_every_small_set_agree_with_search() {
    let mut rng = StdRng::seed_from_u64(1612);
    for list in small_sets() {
        for last in [LastStone::Wins, LastStone::Loses] {
            let count = rng.random_range(1..=4);
            let largest = [60, 18, 9, 6][count - 1];
            let heaps = (0..count).map(|_| rng.random_range(0..=largest)).collect();
            let position = Position::new(heaps, takes(&list), last).with_turn(Player::Two);
            assert_agrees(&mut Search::default(), &position);
        }
    }
}

#[test]
#[ignore = "searches 255 sets of takes in full"]
fn three_heaps_of_every_small_set_agree_with_search() {
    for list in small_sets() {
        assert_three_heaps_agree(&takes(&list), 20);
    }
}

#[test]
fn on_huge_heaps_a_move_wins_exactly_when_it_leaves_a_loss() {
    let mut rng = StdRng::seed_from_u64(1901);
    for list in small_sets() {
        for last in [LastStone::Wins, LastStone::Loses] {
            let heaps = (0..3).map(|_| rng.random_range(0..=HUGE)).collect();
            let position = Position::new(heaps, takes(&list), last);
            let mut winning = position.moves();
            winning.retain(|&m| !position.after(m).unwrap().analyze().mover_wins);
            assert_eq!(position.analyze().mover_wins, !winning.is_empty());
            assert_eq!(position.analyze().winning_moves, winning);
        }
    }
}

#[test]
fn a_thousand_huge_heaps_have_winning_moves_that_leave_a_loss() {
    let mut rng = StdRng::seed_from_u64(1935);
    for takes in [Takes::Any, Takes::up_to(HUGE / 7).unwrap()] {
        let heaps = (0..1000).map(|_| rng.random_range(0..=HUGE)).collect();
        let position = Position::new(heaps, takes, LastStone::Loses);
        let winning = position.analyze().winning_moves;
        assert!(!winning.is_empty());
        for chosen in winning {
            assert!(!position.after(chosen).unwrap().analyze().mover_wins);
        }
    }
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let top = u64::MAX;
    let winning = |max| {
        let position = Position::new(vec![top, 5], Takes::up_to(max).unwrap(), LastStone::Wins);
        position.analyze().winning_moves
    };
    let take = |heap, take| Move { heap, take };
    assert_eq!(winning(top), [take(0, top - 5)]);
    assert_eq!(winning(top - 1), [take(0, top - 5), take(1, 5)]);
}

#[test]
fn a_stuck_player_has_not_taken_the_last_object() {
    for heaps in [vec![], vec![0], vec![1, 0, 1]] {
        for (last, winner) in [
            (LastStone::Wins, Player::Two),
            (LastStone::Loses, Player::One),
        ] {
            let stuck = Position::new(heaps.clone(), takes(&[2, 3]), last);
            assert_eq!(stuck.winner(), Some(winner));
            assert_agrees(&mut Search::default(), &stuck);
        }
    }
}

#[test]
fn the_misere_exception_needs_a_losing_last_object_and_no_value_above_1() {
    let applies = |heaps: &[u64], last| {
        let position = Position::new(heaps.to_vec(), takes(&[1, 2, 3]), last);
        position.analyze().misere_exception
    };
    assert!(applies(&[4, 5, 9], LastStone::Loses));
    assert!(!applies(&[4, 5, 9], LastStone::Wins));
    assert!(!applies(&[4, 5, 10], LastStone::Loses));
}

#[test]
fn an_illegal_move_says_why() {
    let position = Position::new(vec![2, 0], takes(&[1, 3]), LastStone::Wins);
    let refusal = |heap, take| position.after(Move { heap, take }).unwrap_err();
    assert_eq!(refusal(2, 1), Illegal::NoSuchHeap);
    assert_eq!(refusal(0, 0), Illegal::TakeNotAllowed);
    assert_eq!(refusal(0, 2), Illegal::TakeNotAllowed);
    assert_eq!(refusal(0, 3), Illegal::HeapTooSmall { size: 2 });
    assert_eq!(refusal(1, 1), Illegal::HeapTooSmall { size: 0 });
}

#[test]
fn a_list_of_takes_is_a_set() {
    assert_eq!(takes(&[4, 1, 3, 1]), takes(&[1, 3, 4]));
    assert_eq!(Takes::from_list(&[3, 1, 2, 2]), Takes::up_to(3));
    assert_eq!(Takes::from_list(&[]), Err(BadTakes::Empty));
    assert_eq!(Takes::from_list(&[2, 0]), Err(BadTakes::Zero));
}
