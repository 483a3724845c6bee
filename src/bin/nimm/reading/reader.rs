//! Learns one program's way of speaking, from all of its games.

use std::collections::HashSet;

use super::names::Names;
use super::places::{self, Places};
use super::result::Taught;
use super::tokens::{self, Line};
use super::{number, own_words, prompts};
use crate::course::{Move, Opponent, ScenarioRun};

#[derive(Default)]
pub struct Reader {
    pub(super) names: Names,
    pub(super) pile_places: Places,
    pub(super) mover_places: Places,
    /// The shapes of the prompts that ask for a move.
    pub(super) move_prompts: HashSet<String>,
    pub(super) taught: Taught,
}

/// A game, and the lines of each of its steps.
type Game<'a> = (&'a ScenarioRun, Vec<Vec<Line>>);

impl Reader {
    pub fn learn(runs: &[ScenarioRun], taught: &Taught) -> Reader {
        let steps = |run: &ScenarioRun| {
            let steps = 0..=run.transcript.last_step();
            steps.map(|step| tokens::lines(own_words(&run.transcript, step).0)).collect()
        };
        let mut games: Vec<Game> = runs.iter().map(|run| (run, steps(run))).collect();
        let names = games.iter().find_map(given_names);
        let names = names.or_else(|| games.iter().find_map(|game| Names::learn(&plain_turns(game))));
        let names = names.unwrap_or_default();
        for line in games.iter_mut().flat_map(|(_, steps)| steps).flatten() {
            names.apply(line);
        }

        let turns: Vec<_> = games.iter().flat_map(plain_turns).collect();
        let falling = places::falling(&Vec::from_iter(games.iter().map(replies_to_takes)));
        let pile_places = falling.unwrap_or_else(|| games.iter().flat_map(starting_pile).collect());
        let played = games.iter().flat_map(|game| played_prompts(game, &pile_places));
        let mut move_prompts: HashSet<String> = played.collect();
        if move_prompts.is_empty() {
            move_prompts.extend(games.iter().filter_map(likely_prompt));
        }
        Reader {
            names,
            mover_places: places::naming_the_mover(&turns),
            pile_places,
            move_prompts,
            taught: taught.clone(),
        }
    }
}

fn given_names((run, steps): &Game) -> Option<Names> {
    let people = if run.scenario.setup.opponent == Opponent::Person { 2 } else { 1 };
    Names::given(run.opening_answers(), steps.get(run.opening + 1..)?, people)
}

/// The turns between two people up to the first wrong answer, each with its mover.
/// After a wrong answer, a faulty program may print anything.
fn plain_turns<'a>((run, steps): &'a Game) -> Vec<(&'a [Line], i64)> {
    let (spec, game) = (run.spec(), &run.transcript);
    let (mut turns, mut model) = (Vec::new(), spec.start());
    for (step, lines) in steps.iter().enumerate().skip(run.opening) {
        if run.scenario.setup.opponent != Opponent::Person || model.is_over() || !game.waits_after(step) {
            break;
        }
        turns.push((&lines[..], number(model.mover)));
        match game.typed.get(step).map(|typed| spec.classify(model, typed)) {
            Some(Move::Legal(taken)) => model = spec.after(model, taken),
            _ => break,
        }
    }
    turns
}

/// The first reply, and those to an answer that may be a move. Others may repeat a wrong number.
fn replies_to_takes<'a>((run, steps): &'a Game) -> Vec<&'a [Line]> {
    let is_take = |typed: &String| run.spec().classify(run.spec().start(), typed) != Move::Illegal;
    let counts = |step: &usize| *step <= run.opening || is_take(&run.transcript.typed[step - 1]);
    (0..steps.len()).filter(counts).map(|step| &steps[step][..]).collect()
}

/// Where the full pile stands at the start: all that is known of a pile that never falls.
fn starting_pile((run, steps): &Game) -> Places {
    let numbers = steps.get(run.opening).map_or(Vec::new(), |lines| places::numbers(lines));
    let full = numbers.into_iter().filter(|(_, value)| *value == run.spec().start().stones);
    full.map(|(place, _)| place).collect()
}

/// The prompts after which the pile fell: twice in this game, or once by just what was typed.
/// A menu is asked once, and takes nothing from the pile.
fn played_prompts((run, steps): &Game, pile_places: &Places) -> Vec<String> {
    let is_between_people = run.scenario.setup.opponent == Opponent::Person;
    let (mut played, mut fell_once) = (Vec::new(), HashSet::new());
    let (mut pile, mut asked) = (None, HashSet::new());
    for (step, typed) in run.transcript.typed.iter().enumerate() {
        pile = places::piles(pile_places, &steps[step]).into_iter().min().or(pile);
        let prompt = tokens::shape(prompts::prompt(&steps[step]));
        asked.extend(pile.map(|_| prompt.clone()));
        let shown = places::piles(pile_places, &steps[step + 1]);
        let Some(&least) = shown.iter().min() else {
            continue;
        };
        let before = pile.unwrap_or(run.spec().start().stones);
        let is_exact = is_between_people && least < before && typed.parse() == Ok(before - shown[0]);
        played.extend(is_exact.then_some(prompt));
        for shape in asked.drain().filter(|_| least < before) {
            played.extend(fell_once.replace(shape));
        }
    }
    played
}

/// For a program that never gets as far as a move, there are only the words to go by.
fn likely_prompt((run, steps): &Game) -> Option<String> {
    let first = steps.iter().find(|lines| prompts::begins_a_game(lines, run.spec().start().stones))?;
    Some(tokens::shape(prompts::prompt(first)))
}
