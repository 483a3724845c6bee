//! Determinacy, strategy stealing and the swap rule.

use nimm::game::{Game, Player, Search, random_move};
use nimm::hex::proofs::determinacy::{Tree, against_every_reply};
use nimm::hex::proofs::stealing::{Theft, Victim};
use nimm::hex::proofs::swap::{Choice, choices};
use nimm::hex::{Cell, Color, IllegalMove, MAX_SIZE, Position};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::common::hex::cells;

fn start(size: usize) -> Position {
    Position::start(size).unwrap()
}

#[test]
fn a_position_is_safe_exactly_when_plain_search_says_that_red_wins() {
    let mut search = Search::default();
    for size in 1..=3 {
        for (position, is_safe) in Tree::of(&start(size)).unwrap().labels() {
            assert_eq!(is_safe, search.winner(position) == Player::One);
        }
    }
}

#[test]
fn staying_safe_beats_every_reply_and_a_careless_strategy_does_not() {
    for size in 1..=3 {
        let tree = Tree::of(&start(size)).unwrap();
        let tally = against_every_reply(&start(size), &|position| tree.safe_move(position));
        assert!(tally.red > 0 && tally.blue == 0, "{tally:?}");
    }
    // Red opens a1 and then takes the first empty cell, which beats only the reply b1.
    let careless = against_every_reply(&start(2), &|position| position.moves().first().copied());
    assert_eq!((careless.red, careless.blue), (1, 2));
}

#[test]
fn an_extra_stone_never_hurts_and_a_mirror_exchanges_the_winners() {
    let mut search = Search::default();
    for (position, is_safe) in Tree::of(&start(3)).unwrap().labels() {
        let (board, to_move) = (position.board(), position.to_move());
        let image = Position::new(board.mirrored(), to_move.other());
        assert_eq!(search.winner(&image) == Player::Two, is_safe);

        for cell in board.empty_cells().filter(|_| is_safe) {
            let mut richer = board.clone();
            richer.set(cell, Some(Color::Red));
            assert_eq!(search.winner(&Position::new(richer, to_move)), Player::One);
        }
    }
}

/// Plays a theft out, and checks the proof's invariant after every stone.
fn assert_the_strategy_loses(size: usize, mut strategy: impl FnMut(&Position) -> Cell) {
    let mut theft = Theft::start(size).unwrap();
    while theft.real().winner().is_none() {
        let shown_to_blue = |position: &Position| {
            assert_eq!(position.to_move(), Color::Blue);
            assert_eq!(position.winner(), None);
            strategy(position)
        };
        theft.step(shown_to_blue).unwrap();

        let mut expected = theft.imagined().board().mirrored();
        assert_eq!(expected.stone(theft.spare().unwrap()), None);
        expected.set(theft.spare().unwrap(), Some(Color::Red));
        assert_eq!(theft.real().board(), &expected);
    }
    let winners = [theft.real().winner(), theft.imagined().winner()];
    assert!(winners.contains(&Some(Player::One)));
    assert_eq!(theft.step(strategy), Err(IllegalMove::GameOver));
}

#[test]
fn every_strategy_loses_the_real_game_or_the_imagined_one() {
    let mut rng = StdRng::seed_from_u64(1);
    for size in (1..=MAX_SIZE).chain([2, 3, 4].repeat(30)) {
        assert_the_strategy_loses(size, |position| random_move(position, &mut rng).unwrap());
    }
    for victim in Victim::ALL {
        for size in 1..=7 {
            assert_the_strategy_loses(size, |position| victim.choose(position));
        }
    }
}

#[test]
fn an_illegal_move_changes_neither_game() {
    let mut theft = Theft::start(3).unwrap();
    theft
        .step(|_| unreachable!("the first move is a spare"))
        .unwrap();
    // Blue's turn, where a1 holds the spare; then the thief's, where b2 is imagined red.
    for (taken, free) in cells("a1 b2").into_iter().zip(cells("b2 c2")) {
        let before = theft.clone();
        assert_eq!(theft.step(|_| taken), Err(IllegalMove::Taken));
        assert_eq!(theft.step(|_| Cell::new(3, 0)), Err(IllegalMove::OffBoard));
        assert_eq!(theft, before);
        theft.step(|_| free).unwrap();
    }
}

#[test]
fn the_second_player_swaps_exactly_the_winning_openings() {
    // The winning openings were solved by benzene.
    for (size, winning) in [(2, "b1 a2"), (3, "c1 a2 b2 c2 a3")] {
        let mut search = Search::default();
        let choices = choices(&start(size), |position| search.winner(position).into());
        assert_eq!(choices.len(), size * size);
        for (opening, choice) in choices {
            assert_eq!(choice == Choice::Swap, cells(winning).contains(&opening));
        }
    }
    assert_eq!(choices(&start(1), |_| Color::Red), []);
}
