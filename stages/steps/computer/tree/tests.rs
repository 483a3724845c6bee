mod common;
mod toys;

use common::check;
use my_nimm::game::Game;
use my_nimm::node::Node;
use my_nimm::player::Player::{self, One, Two};
use my_nimm::tree::{count_visits, most_visited, visit};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use toys::{Toy, show_toy, toy};

fn rng(seed: u64) -> SmallRng {
    SmallRng::seed_from_u64(seed)
}

/// The game for each mover in turn. `W` is a win for that mover, and `L` is a loss.
fn for_both(text: &str) -> [Toy; 2] {
    [One, Two].map(|mover| {
        let text = text.replace('W', &mover.to_string());
        toy(&text.replace('L', &mover.other().to_string()), mover)
    })
}

/// Games without a choice, each with its winner.
fn forced_games() -> Vec<(Toy, Player)> {
    let mut games = Vec::new();
    for moves in 0..=3 {
        for (mover, winner) in [(One, One), (One, Two), (Two, One), (Two, Two)] {
            let text = format!("{}{winner}{}", "[".repeat(moves), "]".repeat(moves));
            games.push((toy(&text, mover), winner));
        }
    }
    games
}

/// A new node after some visits, and the winners that they gave.
fn visited(game: &Toy, visits: u32) -> (Node<Toy>, Vec<Player>) {
    let (mut node, mut rng) = (Node::new(game.clone()), rng(1));
    let owner = game.mover().other();
    let winners = Vec::from_iter((0..visits).map(|_| visit(&mut node, owner, &mut rng)));
    (node, winners)
}

fn case_after(game: &Toy, visits: u32, code: &str) -> String {
    let call = format!("visit(node, Player::{:?}, rng)", game.mover().other());
    format!("{}\n{visits} × {call}\n{code}", show_toy(game))
}

#[test]
fn a_visit_gives_the_winner() {
    for (game, winner) in forced_games() {
        let case = case_after(&game, 5, "What does each visit give?");
        check(&case, vec![winner; 5], || visited(&game, 5).1);
    }
}

#[test]
fn every_visit_is_counted() {
    for (game, _) in forced_games() {
        for visits in 1..=5 {
            let case = case_after(&game, visits, "node.visits");
            check(&case, visits, || visited(&game, visits).0.visits);
        }
    }
}

#[test]
fn a_node_counts_the_wins_of_its_owner() {
    for (game, winner) in forced_games() {
        for visits in 1..=5 {
            let wins = if winner == game.mover() { 0 } else { visits };
            let case = case_after(&game, visits, "node.wins");
            check(&case, wins, || visited(&game, visits).0.wins);
        }
    }
}

/// By Hoeffding's bound, luck moves a count of 400 tries by over 70 less than once in 10^10.
#[test]
fn the_first_visit_is_a_random_game() {
    let game = toy("[[[1 2]]]", One);
    let question = "How often does Player 1 win the first visit, in 400 new nodes?";
    check(&format!("{}\n{question}", show_toy(&game)), 200, || {
        let mut rng = rng(1);
        let winners = (0..400).map(|_| visit(&mut Node::new(game.clone()), Two, &mut rng));
        let yours = winners.filter(|&winner| winner == One).count();
        let is_near = yours.abs_diff(200) <= 70;
        if is_near { 200 } else { yours }
    });
}

#[test]
fn a_node_that_is_visited_often_has_one_child_for_each_move() {
    for (text, moves) in [("[1]", 1), ("[1 2]", 2), ("[[1 2] 2 [1]]", 3)] {
        let game = toy(text, One);
        let case = case_after(&game, 10, "node.children.len()");
        check(&case, moves, || visited(&game, 10).0.children.len());
    }
    let game = toy("[[1 2]]", One);
    let case = case_after(&game, 10, "node.children[0].children.len()");
    check(&case, 2, || visited(&game, 10).0.children[0].children.len());
}

#[test]
fn a_visit_goes_on_to_the_child_with_the_highest_score() {
    let records: [&[(u32, u32)]; 8] = [
        &[(9, 10), (1, 10)],
        &[(1, 10), (9, 10)],
        &[(0, 0), (9, 10)],
        &[(9, 10), (0, 0)],
        &[(2, 10), (8, 10), (5, 10)],
        &[(60, 100), (1, 2)],
        &[(0, 1), (9, 10)],
        &[(0, 1), (900, 1000), (0, 30)],
    ];
    for record in records {
        let mut node = Node::new(toy(&format!("[{}]", "1".repeat(record.len())), One));
        node.expand();
        for (child, &counts) in node.children.iter_mut().zip(record) {
            (child.wins, child.visits) = counts;
            node.visits += child.visits;
        }
        // The parent may count its own visit before it chooses, or afterwards.
        let right = [node.visits, node.visits + 1].map(|total| {
            let scores = Vec::from_iter(node.children.iter().map(|child| child.score(total)));
            let is_best = |&index: &usize| scores.iter().all(|&other| other <= scores[index]);
            Vec::from_iter((0..scores.len()).filter(is_best))
        });
        let question = "Which children does the next visit go to?";
        let case = format!("The children's (wins, visits) are {record:?}\n{question}");
        check(&case, right[0].clone(), || {
            visit(&mut node, Two, &mut rng(1));
            let has_grown = |&index: &usize| node.children[index].visits > record[index].1;
            let yours = Vec::from_iter((0..record.len()).filter(has_grown));
            let is_right = yours.len() == 1 && right.concat().contains(&yours[0]);
            if is_right { right[0].clone() } else { yours }
        });
    }
}

#[test]
fn a_child_belongs_to_the_player_who_moved_into_it() {
    for game in ["[W]", "[L]", "[[W]]", "[[L]]", "[[[W]]]"]
        .map(for_both)
        .concat()
    {
        let (mut root, mut code) = (visited(&game, 10).0, String::from("node"));
        let winner = visited(&game, 1).1[0];
        while !root.game.legal_moves().is_empty() {
            code += ".children[0]";
            let case = case_after(&game, 10, &format!("{code}.wins > 0"));
            let has_won = root.game.mover() == winner;
            check(&case, has_won, || root.children[0].wins > 0);
            root = root.children.remove(0);
        }
    }
}

#[test]
fn each_legal_move_has_a_count_and_no_visit_is_lost() {
    for text in ["[1]", "[1 2]", "[[1 2] 2 [[1] 2] 1]", "1"] {
        let game = toy(text, One);
        let moves = game.legal_moves().len();
        for visits in [10, 1, 2, 0, 100] {
            let call = format!("count_visits(game, {visits}, rng)");
            let case = format!("{}\n{call}", show_toy(&game));
            let counts = || count_visits(&game, visits, &mut rng(1));
            check(&format!("{case}.len()"), moves, || counts().len());
            let total = if moves == 0 { 0 } else { visits };
            let sum = format!("{case}.iter().sum()");
            check(&sum, total, || counts().iter().sum());
        }
    }
}

/// There is no luck in this test: however the playouts end, the winning move gets the most visits.
#[test]
fn the_winning_move_gets_the_most_visits() {
    for (text, winning) in [
        ("[W L]", 0),
        ("[L W]", 1),
        ("[L W L L]", 1),
        // In these, flat Monte Carlo prefers a move that loses.
        ("[[W W W L] [[W L L]]]", 1),
        ("[[[L W L]] [L W W W]]", 0),
        ("[[[[W L W W]]] [[L L W]]]", 1),
    ] {
        for game in for_both(text) {
            let question = "Which move has the most of 500 visits in count_visits?";
            check(&format!("{}\n{question}", show_toy(&game)), winning, || {
                let counts = count_visits(&game, 500, &mut rng(1));
                let best = (0..counts.len()).max_by_key(|&index| counts[index]);
                best.unwrap()
            });
        }
    }
}

/// The third visit follows the luck of the first two, so no answer has a chance above 3/4.
/// Then 64 tries agree by luck less than once in 10^7.
#[test]
fn the_seed_decides_the_visits() {
    let game = toy("[[[[[1 2]]]] [[[[1 2]]]]]", One);
    let run = |seed| {
        let mut rng = rng(seed);
        Vec::from_iter((0..64).map(|_| count_visits(&game, 3, &mut rng)))
    };
    let case = format!("{}\ncount_visits(game, 3, rng)", show_toy(&game));
    let same = format!("{case}\nDo two runs from the same seed agree?");
    check(&same, true, || run(1) == run(1));
    let other = format!("{case}\nDo two runs from different seeds agree?");
    check(&other, false, || run(1) == run(2));
}

#[test]
fn a_finished_game_has_no_most_visited_move() {
    let game = toy("1", One);
    let case = format!("{}\nmost_visited(game, &[])", show_toy(&game));
    check(&case, None, || most_visited(&game, &[]));
}

/// If counts are equal, any of their moves is right.
#[test]
fn the_move_with_the_largest_count_is_played() {
    for moves in 1..=4 {
        let game = toy(&format!("[{}]", "1".repeat(moves as usize)), One);
        for number in 0..3_u32.pow(moves) {
            let counts = Vec::from_iter((0..moves).map(|place| number / 3_u32.pow(place) % 3 * 5));
            let is_best = |chosen: &usize| counts.get(*chosen) == counts.iter().max();
            let best = (0..counts.len()).find(is_best);
            let case = format!("{}\nmost_visited(game, &{counts:?})", show_toy(&game));
            check(&case, best, || {
                let yours = most_visited(&game, &counts)?;
                if is_best(&yours) { best } else { Some(yours) }
            });
        }
    }
}
