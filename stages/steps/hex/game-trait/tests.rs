mod boards;
mod common;

use boards::{ANY, all_cells, crosses, every_board, mixed_board, name, show};
use common::{check, draw};
use my_nimm::board::Color;
use my_nimm::cell::Cell;
use my_nimm::game::Game;
use my_nimm::heaps::{Heaps, Take};
use my_nimm::pile::Pile;
use my_nimm::player::Player;
use my_nimm::position::Position;

const PLAYERS: [(Player, Color); 2] = [(Player::One, Color::Red), (Player::Two, Color::Blue)];

/// A position of some game, and what its rules say about it.
struct Facts<G: Game> {
    game: G,
    shown: String,
    mover: Player,
    outcome: Option<Player>,
    children: Vec<(G::Move, G)>,
    show_move: fn(G::Move) -> String,
    show_child: fn(&G) -> String,
}

#[derive(Clone, Copy)]
enum Rule {
    Mover,
    Outcome,
    Moves,
    NoMoves,
    Child,
}

/// One test for every game: it uses only the four methods of `Game`.
fn check_game<G: Game>(rule: Rule, facts: Facts<G>) {
    let (game, show_move, show_child) = (&facts.game, facts.show_move, facts.show_child);
    let case = |code: &str| format!("{}\n{code}", facts.shown);
    // Both lists of moves are sorted, so that any order is right.
    let sorted = |moves: Vec<G::Move>| {
        let mut names = Vec::from_iter(moves.into_iter().map(show_move));
        names.sort();
        format!("[{}]", names.join(", "))
    };
    match (rule, facts.outcome) {
        (Rule::Mover, _) => check(&case("mover()"), facts.mover, || game.mover()),
        (Rule::Outcome, _) => check(&case("outcome()"), facts.outcome, || game.outcome()),
        (Rule::Moves, None) | (Rule::NoMoves, Some(_)) => {
            let moves = sorted(facts.children.iter().map(|child| child.0).collect());
            check(&case("legal_moves()"), moves, || sorted(game.legal_moves()));
        }
        (Rule::Child, None) => {
            for (chosen, child) in &facts.children {
                let case = case(&format!("child({})", show_move(*chosen)));
                let yours = || show_child(&game.child(*chosen));
                check(&case, show_child(child), yours);
            }
        }
        _ => {}
    }
}

fn pile(stones: i64, turn: Player) -> Facts<Pile> {
    let left = |taken| Pile {
        stones: stones - taken,
        turn: turn.other(),
    };
    let takes = [1, 2].into_iter().filter(|&taken| taken <= stones);
    Facts {
        game: Pile { stones, turn },
        shown: format!("{}\nturn: {turn:?}", draw(stones)),
        mover: turn,
        outcome: (stones == 0).then_some(turn),
        children: takes.map(|taken| (taken, left(taken))).collect(),
        show_move: |taken: i64| taken.to_string(),
        show_child: |pile| format!("stones: {}, turn: {:?}", pile.stones, pile.turn),
    }
}

fn heaps(size: usize, turn: Player) -> Facts<Heaps> {
    let game = Heaps {
        sizes: vec![size, size / 2],
        takes: vec![1, 3],
        last_wins: true,
        turn,
    };
    let child = |take| (take, game.after(take));
    Facts {
        shown: format!("{game:?}"),
        mover: turn,
        outcome: game.winner(),
        children: game.moves().into_iter().map(child).collect(),
        show_move: |take: Take| format!("{take:?}"),
        show_child: |heaps| format!("sizes: {:?}, turn: {:?}", heaps.sizes, heaps.turn),
        game,
    }
}

fn hex(game: Position, mover: Player) -> Facts<Position> {
    let won = PLAYERS.iter().find(|pair| crosses(&game.board, pair.1));
    let mut children = Vec::new();
    for cell in all_cells(game.board.size()) {
        if won.is_none() && game.board.get(cell).is_none() {
            let (mut board, turn) = (game.board.clone(), game.turn.other());
            board.set(cell, game.turn);
            children.push((cell, Position { board, turn }));
        }
    }
    Facts {
        shown: format!("{}\nturn: {:?}", show(&game.board), game.turn),
        mover,
        outcome: won.map(|pair| pair.0),
        children,
        show_move: |cell: Cell| name(cell),
        show_child: |child| {
            let picture = show(&child.board).replace(|sign| !"XO.\n".contains(sign), "");
            let rows = picture.trim().replace('\n', "/");
            format!("{rows}, turn: {:?}", child.turn)
        },
        game,
    }
}

fn check_all_games(rule: Rule) {
    for size in 0..=8 {
        for (player, _) in PLAYERS {
            check_game(rule, pile(size as i64, player));
            check_game(rule, heaps(size, player));
        }
    }
    let some = |size| (0..8).map(move |seed| mixed_board(size, ANY, seed));
    let small = (1..=2).flat_map(|size| every_board(size, ANY));
    for board in small.chain((3..=4).flat_map(some)) {
        for (player, turn) in PLAYERS {
            let board = board.clone();
            check_game(rule, hex(Position { board, turn }, player));
        }
    }
}

#[test]
fn the_mover_is_the_player_whose_turn_it_is() {
    check_all_games(Rule::Mover);
}

#[test]
fn the_outcome_is_the_winner_once_there_is_one() {
    check_all_games(Rule::Outcome);
}

#[test]
fn every_legal_move_is_listed_once() {
    check_all_games(Rule::Moves);
}

#[test]
fn a_finished_game_has_no_legal_moves() {
    check_all_games(Rule::NoMoves);
}

#[test]
fn the_child_is_the_position_after_the_move() {
    check_all_games(Rule::Child);
}
