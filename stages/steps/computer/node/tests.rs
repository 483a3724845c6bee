mod common;
mod toys;

use common::check;
use my_nimm::game::Game;
use my_nimm::node::{EXPLORATION, Node};
use my_nimm::player::Player::One;
use toys::{Toy, show_toy, toy};

const GAMES: [&str; 5] = ["[1]", "[1 2]", "[[1 2] 2]", "[2 [1] [[2 1] 1] 1]", "1"];

fn counts(node: &Node<Toy>) -> (usize, u32, u32) {
    (node.children.len(), node.visits, node.wins)
}

fn expanded(game: &Toy) -> Node<Toy> {
    let mut node = Node::new(game.clone());
    node.expand();
    node
}

/// Rounding may change the last digits of a score, so a tiny difference is no mistake.
fn check_score(wins: u32, visits: u32, parent_visits: u32, expected: f64) {
    let case = format!("wins: {wins}, visits: {visits}\nnode.score({parent_visits})");
    check(&case, expected, || {
        let mut node = Node::new(toy("[1 2]", One));
        (node.wins, node.visits) = (wins, visits);
        let yours = node.score(parent_visits);
        let is_near = (yours - expected).abs() < 0.00001;
        if is_near { expected } else { yours }
    });
}

/// The chapter's formula, with your own value of `EXPLORATION`.
fn check_scores(wins_in: impl Fn(u32) -> u32) {
    for parent in [2, 3, 10, 100, 1000, 3_000_000] {
        for visits in [1, 2, 3, 7, 64, 999, 2_000_000] {
            if visits <= parent {
                let [w, n, total] = [wins_in(visits), visits, parent].map(f64::from);
                let expected = w / n + EXPLORATION * f64::sqrt(f64::ln(total) / n);
                check_score(wins_in(visits), visits, parent, expected);
            }
        }
    }
}

#[test]
fn a_new_node_has_no_children_no_visits_and_no_wins() {
    for game in GAMES.map(|text| toy(text, One)) {
        let code = "Node::new(game): (children.len(), visits, wins)";
        let case = format!("{}\n{code}", show_toy(&game));
        check(&case, (0, 0, 0), || counts(&Node::new(game.clone())));
    }
}

#[test]
fn each_legal_move_gets_one_child() {
    for game in GAMES.map(|text| toy(text, One)) {
        let case = format!("{}\nnode.expand(); node.children.len()", show_toy(&game));
        let moves = game.legal_moves().len();
        check(&case, moves, || expanded(&game).children.len());
    }
}

#[test]
fn the_children_hold_the_next_positions_in_the_order_of_the_moves() {
    for game in GAMES.map(|text| toy(text, One)) {
        for chosen in game.legal_moves() {
            let code = format!("node.expand(); node.children[{chosen}].game");
            let case = format!("{}\n{code}", show_toy(&game));
            check(&case, game.child(chosen).to_string(), || {
                expanded(&game).children[chosen].game.to_string()
            });
        }
    }
}

#[test]
fn expanding_adds_new_nodes_and_counts_nothing() {
    for game in GAMES.map(|text| toy(text, One)) {
        let moves = game.legal_moves().len();
        let case = format!("{}\nvisits: 5, wins: 3\nnode.expand();", show_toy(&game));
        let mut node = Node::new(game);
        (node.visits, node.wins) = (5, 3);
        let own = format!("{case} node: (children.len(), visits, wins)");
        check(&own, (moves, 5, 3), || {
            node.expand();
            counts(&node)
        });
        for (index, child) in node.children.iter().enumerate() {
            let case = format!("{case} node.children[{index}]: (children.len(), visits, wins)");
            check(&case, (0, 0, 0), || counts(child));
        }
    }
}

#[test]
fn a_node_without_a_visit_has_an_infinite_score() {
    for parent_visits in [1, 0, 2, 100] {
        check_score(0, 0, parent_visits, f64::INFINITY);
    }
}

/// The logarithm of 1 is 0, so these scores have no bonus.
#[test]
fn the_score_begins_with_the_share_of_wins() {
    for visits in 1..=8 {
        for wins in 0..=visits {
            check_score(wins, visits, 1, f64::from(wins) / f64::from(visits));
        }
    }
}

#[test]
fn a_node_without_a_win_scores_only_its_bonus() {
    check_scores(|_| 0);
}

#[test]
fn the_score_is_the_share_plus_the_bonus() {
    check_scores(|visits| visits);
    check_scores(|visits| visits / 3);
}
