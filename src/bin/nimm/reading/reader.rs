//! Learns one program's way of speaking, from all of its games.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::names::Names;
use super::places::{self, Places};
use super::result::Taught;
use super::tokens::{self, Line, Token};
use super::{number, own_words, prompts};
use crate::course::{Move, Opponent, ScenarioRun};

pub struct Reader {
    names: Names,
    pub(super) pile_places: Places,
    mover_places: Places,
    /// The shapes of the prompts that ask for a move.
    pub(super) move_prompts: HashSet<String>,
    pub(super) taught: Taught,
    /// A program prints the same few replies hundreds of times.
    replies: RefCell<HashMap<String, Rc<Reply>>>,
}

/// What a reply shows wherever in a game it comes.
pub struct Reply {
    pub lines: Vec<Line>,
    pub shapes: Vec<String>,
    /// The shape of its prompt.
    pub prompt: String,
    pub piles: Vec<i64>,
    pub mover: Option<i64>,
}

/// A game, and the lines of each of its steps.
type Game<'a> = (&'a ScenarioRun, Vec<&'a [Line]>);

impl Reader {
    pub fn learn(runs: &[ScenarioRun], taught: &Taught) -> Reader {
        let texts: HashSet<&str> = runs.iter().flat_map(replies).collect();
        let mut lines: HashMap<&str, Vec<Line>> = texts
            .into_iter()
            .map(|text| (text, tokens::lines(text)))
            .collect();
        let unnamed = games(runs, &lines);
        let names = unnamed.iter().find_map(given_names);
        let names = names
            .or_else(|| {
                unnamed
                    .iter()
                    .find_map(|game| Names::learn(&plain_turns(game)))
            })
            .unwrap_or_default();
        lines
            .values_mut()
            .flatten()
            .for_each(|line| names.apply(line));

        let games = games(runs, &lines);
        let falling = places::falling(&Vec::from_iter(games.iter().map(replies_to_takes)));
        let mut reader = Reader {
            names,
            pile_places: falling.unwrap_or_else(|| games.iter().flat_map(starting_pile).collect()),
            mover_places: places::naming_the_mover(&Vec::from_iter(
                games.iter().flat_map(plain_turns),
            )),
            move_prompts: HashSet::new(),
            taught: taught.clone(),
            replies: RefCell::default(),
        };
        reader.move_prompts = runs
            .iter()
            .flat_map(|run| reader.played_prompts(run))
            .collect();
        if reader.move_prompts.is_empty() {
            reader
                .move_prompts
                .extend(games.iter().filter_map(likely_prompt));
        }
        reader
    }

    pub(super) fn reply(&self, printed: &str) -> Rc<Reply> {
        if let Some(known) = self.replies.borrow().get(printed) {
            return known.clone();
        }
        let mut lines = tokens::lines(printed);
        lines.iter_mut().for_each(|line| self.names.apply(line));
        let reply = Rc::new(Reply {
            shapes: lines.iter().map(|line| tokens::shape(line)).collect(),
            prompt: tokens::shape(prompts::prompt(&lines)),
            piles: places::piles(&self.pile_places, &lines),
            mover: places::values_at(&self.mover_places, places::sightings(&lines, Token::player))
                .pop(),
            lines,
        });
        self.replies
            .borrow_mut()
            .insert(printed.into(), reply.clone());
        reply
    }

    /// The prompts after which the pile fell: twice in this game, or once by just what was typed.
    /// A menu is asked once, and takes nothing from the pile.
    fn played_prompts(&self, run: &ScenarioRun) -> Vec<String> {
        let is_between_people = run.scenario.setup.opponent == Opponent::Person;
        let replies: Vec<Rc<Reply>> = replies(run).map(|printed| self.reply(printed)).collect();
        let (mut played, mut fell_once) = (HashSet::new(), HashSet::new());
        let (mut pile, mut asked) = (None, HashSet::new());
        for (pair, typed) in replies.windows(2).zip(&run.transcript.typed) {
            let (prompt, shown) = (&pair[0].prompt, &pair[1].piles);
            pile = pair[0].piles.iter().min().copied().or(pile);
            asked.extend(pile.map(|_| prompt));
            let Some(&least) = shown.iter().min() else {
                continue;
            };
            let before = pile.unwrap_or(run.spec().start().stones);
            if is_between_people && least < before && typed.parse() == Ok(before - shown[0]) {
                played.insert(prompt);
            }
            played.extend(
                asked
                    .drain()
                    .filter(|&shape| least < before && !fell_once.insert(shape)),
            );
        }
        played.into_iter().cloned().collect()
    }
}

fn replies(run: &ScenarioRun) -> impl Iterator<Item = &str> {
    (0..=run.transcript.last_step()).map(|step| own_words(&run.transcript, step).0)
}

fn games<'a>(runs: &'a [ScenarioRun], lines: &'a HashMap<&str, Vec<Line>>) -> Vec<Game<'a>> {
    runs.iter()
        .map(|run| (run, replies(run).map(|text| &lines[text][..]).collect()))
        .collect()
}

fn given_names((run, steps): &Game) -> Option<Names> {
    let people = if run.scenario.setup.opponent == Opponent::Person {
        2
    } else {
        1
    };
    Names::given(run.opening_answers(), steps.get(run.opening + 1..)?, people)
}

/// The turns between two people up to the first wrong answer, each with its mover.
/// After a wrong answer, a faulty program may print anything.
fn plain_turns<'a>((run, steps): &'a Game) -> Vec<(&'a [Line], i64)> {
    let (spec, game) = (run.spec(), &run.transcript);
    let (mut turns, mut model) = (Vec::new(), spec.start());
    for (step, lines) in steps.iter().enumerate().skip(run.opening) {
        if run.scenario.setup.opponent != Opponent::Person
            || model.is_over()
            || !game.waits_after(step)
        {
            break;
        }
        turns.push((*lines, number(model.mover)));
        match game
            .typed
            .get(step)
            .map(|typed| spec.classify(model, typed))
        {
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
    (0..steps.len())
        .filter(counts)
        .map(|step| steps[step])
        .collect()
}

/// Where the full pile stands at the start: all that is known of a pile that never falls.
fn starting_pile((run, steps): &Game) -> Places {
    let numbers = steps
        .get(run.opening)
        .map_or(Vec::new(), |lines| places::numbers(lines));
    let full = numbers
        .into_iter()
        .filter(|(_, value)| *value == run.spec().start().stones);
    full.map(|(place, _)| place).collect()
}

/// For a program that never gets as far as a move, there are only the words to go by.
fn likely_prompt((run, steps): &Game) -> Option<String> {
    let first = steps
        .iter()
        .find(|lines| prompts::begins_a_game(lines, run.spec().start().stones))?;
    Some(tokens::shape(prompts::prompt(first)))
}
