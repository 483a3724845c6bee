//! Tells a program that opens with a question of its own from one that gets its first move wrong.
//!
//! One game cannot show which it is, so we look at all of them.

use super::Finding;
use super::reply::Dialogue;
use crate::course::{ScenarioRun, Spec};
use crate::reading::{self, Reader, places};

/// What one game shows of the first thing that the program asked.
struct Clues {
    /// The answer came off the pile.
    is_played: bool,
    /// The answer was a legal move, and was followed by the full pile and another prompt.
    starts_the_game: bool,
    /// It showed the pile and named a player.
    looks_like_a_turn: bool,
    /// Whether the prompt came again, if the game was long enough to tell.
    returns: Option<bool>,
    sounds_like_a_move: bool,
}

pub fn is_a_question(games: &[ScenarioRun], reader: &Reader) -> bool {
    let clues: Vec<Clues> = games
        .iter()
        .filter_map(|game| clues(game, reader))
        .collect();
    let any = |test: fn(&Clues) -> bool| clues.iter().any(test);
    let is_asked_once = any(|game| game.returns == Some(false))
        && !any(|game| game.returns == Some(true) || game.looks_like_a_turn);
    !any(|game| game.is_played)
        && (is_asked_once || any(|game| game.starts_the_game || !game.sounds_like_a_move))
}

/// The mistake of a program that goes straight into the handout's game, whatever it is told.
pub fn ignores_the_setup(played: &ScenarioRun, reader: &Reader) -> Option<Finding> {
    let setup = played.scenario.setup;
    let dialogue = Dialogue::new(played, reader);
    let (first, stones) = (dialogue.reply(0), i64::from(setup.spec.stones));
    let usual = i64::from(Spec::handout(setup.spec.requirement).stones);
    let is_the_usual_turn = first.mentions(usual)
        && !places::players(first.lines).is_empty()
        && reading::asks_for_a_move(&played.transcript.printed[0]);
    if !is_the_usual_turn {
        None
    } else if !first.mentions(stones) {
        let flags = setup.flags.join(" ");
        Some(Finding::IgnoresFlags { flags })
    } else {
        (played.opening > 0 && !setup.opening.is_empty()).then_some(Finding::NoMenu)
    }
}

fn clues(played: &ScenarioRun, reader: &Reader) -> Option<Clues> {
    let (printed, typed) = played.after_opening();
    let [start, next] = played.spec().follow(typed.get(..1)?)[..] else {
        return None;
    };
    let dialogue = Dialogue::new(played, reader);
    let reply = |turn| dialogue.reply(played.opening + turn);
    let repeats_the_prompt = |turn| reply(turn).has_prompt_of(reply(0).lines);
    let shows = |stones| start != next && reader.pile(reply(1).lines, stones) == Some(stones);
    Some(Clues {
        is_played: shows(next.stones),
        starts_the_game: shows(start.stones) && !repeats_the_prompt(1),
        looks_like_a_turn: reply(0).mentions(start.stones)
            && !places::players(reply(0).lines).is_empty(),
        returns: (typed.len() > 2).then(|| (1..=typed.len().min(4)).any(repeats_the_prompt)),
        sounds_like_a_move: reading::asks_for_a_move(&printed[0]),
    })
}
