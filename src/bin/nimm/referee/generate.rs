//! Makes the games from the rules: every move from every pile, once straight away and once after
//! wrong answers.

use std::collections::HashSet;

use nimm::game::Player;
use nimm::pile::{Pile, Solver};

use crate::course::{Model, Move, Requirement, Spec};

/// Of a large pile, this many stones at the start and at the end are covered. That is more than
/// the largest take, so it includes every remainder.
const WINDOW: i64 = 24;

/// An order of the five kinds of wrong answer in which each comes after each. Both players type it
/// on their first turn, so a program that gives up after some tries is seen to do so.
#[rustfmt::skip]
const EVERY_PAIR: [usize; 26] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 0, 2, 4, 1, 3, 0, 3, 1, 4, 2, 0, 4, 3, 2, 1, 0];

/// A move, and the pile and the player that it is made from.
type Transition = (Model, i64);

/// Games that together make every move, as the lines to type.
///
/// With `wrong_answers`, those come before the moves.
pub fn games(spec: Spec, wrong_answers: bool) -> Vec<Vec<String>> {
    let mut wrong = wrong_answers.then(WrongAnswers::default);
    let mut tried = HashSet::new();
    let mut games = Vec::new();
    while let Some(path) = richest_path(spec, &tried) {
        let turn = |&(model, taken): &Transition| match &mut wrong {
            Some(wrong) => wrong.with_move(spec, model, taken),
            None => vec![taken],
        };
        games.push(
            path.iter()
                .flat_map(turn)
                .map(|it| it.to_string())
                .collect(),
        );
        tried.extend(path);
    }
    games
}

/// From stage 2 on, this includes taking 2 from 1 where the handout leaves that open.
fn takes(spec: Spec, model: Model) -> impl Iterator<Item = i64> {
    let may_overdraw = (Requirement::Turns..Requirement::NoOverdraw).contains(&spec.requirement);
    (1..=spec.max_take()).filter(move |&taken| taken <= model.stones || may_overdraw)
}

fn is_covered(spec: Spec, stones: i64) -> bool {
    stones <= WINDOW || stones > spec.start().stones - WINDOW
}

/// The game with the most moves that have not been tried, unless there are none.
fn richest_path(spec: Spec, tried: &HashSet<Transition>) -> Option<Vec<Transition>> {
    // For each pile and mover: the most new moves from there on, and the take that leads to them.
    let mut best = vec![[(0, 1); 2]; spec.stones as usize + 1];
    let index = |model: Model| {
        (
            model.stones.max(0) as usize,
            usize::from(model.mover == Player::Two),
        )
    };
    for stones in 1..=spec.start().stones {
        for model in [Player::One, Player::Two].map(|mover| Model { stones, mover }) {
            let worth = |taken| {
                let (pile, mover) = index(spec.after(model, taken));
                let is_new = is_covered(spec, stones) && !tried.contains(&(model, taken));
                (best[pile][mover].0 + usize::from(is_new), taken)
            };
            let choice = takes(spec, model).map(worth).max();
            let (pile, mover) = index(model);
            best[pile][mover] = choice.unwrap_or((0, 1));
        }
    }
    let choice = |model| best[index(model).0][index(model).1];
    let (mut path, mut model) = (Vec::new(), spec.start());
    while !model.is_over() {
        path.push((model, choice(model).1));
        model = spec.after(model, choice(model).1);
    }
    (choice(spec.start()).0 > 0).then_some(path)
}

/// Deals out wrong answers, so that each kind comes at every pile, and after every other kind.
#[derive(Default)]
struct WrongAnswers {
    visited: HashSet<Model>,
    /// How often each kind of turn has been dealt: a first visit, a later one, and one near the end.
    dealt: [usize; 3],
}

impl WrongAnswers {
    /// All that is typed on one turn.
    fn with_move(&mut self, spec: Spec, model: Model, taken: i64) -> Vec<i64> {
        if !is_covered(spec, model.stones) {
            return vec![taken];
        }
        let is_first_visit = self.visited.insert(model);
        let count = self.deal(usize::from(!is_first_visit));
        let (most, stones) = (spec.max_take(), model.stones);
        let large = [12, 21, 100, 10, stones, 11, 22][count % 7].max(most + 1);
        let kinds = [most + 1, 0, -1, large, [most + 2, -2, most + 3][count % 3]];
        let kind = |index: usize| kinds[(count + index) % kinds.len()];
        let mut typed: Vec<i64> = match (is_first_visit, count) {
            (true, 0 | 1) => EVERY_PAIR.map(kind).into(),
            (true, _) => (0..kinds.len()).map(kind).collect(),
            (false, _) => vec![kind(0)],
        };

        let too_many = taken.max(stones + 1);
        let is_open = spec.classify(model, &taken.to_string()) == Move::Open(taken);
        if is_open || too_many <= most && spec.requirement == Requirement::NoOverdraw {
            let mut others = [&[too_many], &kinds[..]].concat();
            others.rotate_left(self.deal(2) % kinds.len());
            let mixed = others
                .into_iter()
                .flat_map(|other| [too_many, other])
                .chain((!is_open).then_some(too_many));
            // A program that takes an open move ends the game, so that move comes last.
            let start = if is_open { typed.len() } else { 0 };
            typed.splice(start..start, mixed);
        }
        typed.push(taken);
        typed
    }

    fn deal(&mut self, kind_of_turn: usize) -> usize {
        self.dealt[kind_of_turn] += 1;
        self.dealt[kind_of_turn] - 1
    }
}

/// Chooses the person's moves against a computer, whose own moves cannot be known in advance.
#[derive(Default)]
pub struct Explorer {
    solver: Solver,
    tried: HashSet<(i64, i64)>,
    wrong: Option<WrongAnswers>,
}

impl Explorer {
    pub fn new(wrong_answers: bool) -> Explorer {
        Explorer {
            wrong: wrong_answers.then(WrongAnswers::default),
            ..Explorer::default()
        }
    }

    pub fn moves_tried(&self) -> usize {
        self.tried.len()
    }

    /// A move that is new at this pile. Or else the best one, from which most piles can be reached.
    pub fn turn(&mut self, spec: Spec, model: Model) -> Vec<i64> {
        let best = self
            .solver
            .best_move(&Pile::new(spec.pile, model.stones as u32))
            .map_or(1, i64::from);
        let mut choices = [best].into_iter().chain(takes(spec, model));
        let new = choices.find(|&taken| {
            is_covered(spec, model.stones) && self.tried.insert((model.stones, taken))
        });
        let taken = new.unwrap_or(best);
        self.wrong
            .as_mut()
            .map_or(vec![taken], |wrong| wrong.with_move(spec, model, taken))
    }
}
