//! The generated games try everything that the rules allow.

use std::collections::{BTreeSet, HashSet};

use crate::course::{HouseRules, Model, Move, Requirement, Spec, Step};
use crate::referee::generate;

fn spec(step: &str, stones: u32, max_take: u32) -> Spec {
    let rules = HouseRules {
        stones: Some(stones),
        max_take: Some(max_take),
        last_wins: None,
    };
    Step::named(step).unwrap().setups_under(rules)[0].spec
}

fn specs() -> [Spec; 5] {
    [
        spec("4", 20, 2),
        spec("4", 21, 3),
        spec("last-stone", 9, 2),
        spec("go-again", 20, 2),
        spec("last-stone", 30, 5),
    ]
}

fn reachable(spec: Spec) -> HashSet<Model> {
    let (mut all, mut open) = (HashSet::new(), vec![spec.start()]);
    while let Some(model) = open.pop() {
        if !model.is_over() && all.insert(model) {
            open.extend((1..=spec.max_take()).map(|taken| spec.after(model, taken)));
        }
    }
    all
}

/// Each turn of a program that refuses all that it may: the pile and mover, the wrong answers, and the move.
fn turns(spec: Spec, wrong_answers: bool) -> Vec<(Model, Vec<i64>, i64)> {
    let mut turns = Vec::new();
    for game in generate::games(spec, wrong_answers) {
        let (mut model, mut wrong) = (spec.start(), Vec::new());
        for typed in game.iter().map(String::as_str).chain(["1"]) {
            match spec.classify(model, typed) {
                _ if model.is_over() => {}
                Move::Legal(taken) => {
                    turns.push((model, std::mem::take(&mut wrong), taken));
                    model = spec.after(model, taken);
                }
                _ => wrong.push(typed.parse().unwrap()),
            }
        }
    }
    turns
}

fn kind(spec: Spec, number: i64) -> &'static str {
    match number {
        ..0 => "negative",
        0 => "zero",
        _ if number <= spec.max_take() => "more than is left",
        _ if number == spec.max_take() + 1 => "one too many",
        _ => "far too many",
    }
}

#[test]
fn every_move_is_made_with_and_without_wrong_answers() {
    for (spec, wrong_answers) in specs()
        .into_iter()
        .flat_map(|spec| [(spec, false), (spec, true)])
    {
        let fitting = turns(spec, wrong_answers)
            .into_iter()
            .filter(|(_, wrong, _)| wrong.is_empty() != wrong_answers);
        let made: HashSet<(Model, i64)> = fitting.map(|(model, _, taken)| (model, taken)).collect();
        for model in reachable(spec) {
            for taken in 1..=spec.max_take().min(model.stones) {
                assert!(made.contains(&(model, taken)), "{spec:?} {model:?} {taken}");
            }
        }
    }
}

#[test]
fn every_kind_of_wrong_answer_comes_at_every_pile_and_after_every_other() {
    for spec in specs() {
        let turns = turns(spec, true);
        for model in reachable(spec) {
            let here = turns
                .iter()
                .filter(|turn| turn.0 == model)
                .flat_map(|turn| &turn.1);
            let kinds = BTreeSet::from_iter(here.map(|&number| kind(spec, number)));
            assert_eq!(
                kinds.len(),
                4 + usize::from(model.stones < spec.max_take()),
                "{spec:?} {model:?}"
            );
        }
        let pairs = turns.iter().flat_map(|turn| turn.1.windows(2));
        let pairs =
            BTreeSet::from_iter(pairs.map(|pair| (kind(spec, pair[0]), kind(spec, pair[1]))));
        assert_eq!(pairs.len(), 5 * 5, "{spec:?} {pairs:?}");
    }
}

#[test]
fn six_games_make_every_move_of_the_handout_and_a_large_pile_needs_no_more() {
    let handout = Spec::handout(Requirement::Winner);
    for stones in [20, 1000] {
        assert_eq!(generate::games(Spec { stones, ..handout }, false).len(), 6);
    }
}
