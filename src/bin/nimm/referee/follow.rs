//! Follows each of a program's games by the rules.

use super::ruling::Ruling;
use super::{Finding, computer, crash, diagnose, opening, two_players};
use crate::course::{Opponent, ScenarioRun};
use crate::reading::Reader;

/// Whether the program had to be stopped in this game, and not in something that came after it.
pub fn is_stopped(played: &ScenarioRun) -> bool {
    played.transcript.ending.hit_a_limit()
        && rulings(std::slice::from_ref(played))[0].finding.is_some()
}

/// Rules on all the games together, since each helps in reading the others.
pub fn rulings(games: &[ScenarioRun]) -> Vec<Ruling> {
    let two_people = |played: &ScenarioRun| played.scenario.setup.opponent == Opponent::Person;
    let between_people: Vec<ScenarioRun> =
        games.iter().filter(|g| two_people(g)).cloned().collect();
    let reader = Reader::learn(&between_people);
    let rule_on = |played| {
        if two_people(played) {
            two_players::rule_on(played, &reader)
        } else {
            computer::follow(played).ruling
        }
    };
    let mut rulings: Vec<Ruling> = games.iter().map(rule_on).collect();

    let goes_wrong = |(played, ruling): (&ScenarioRun, &Ruling)| match ruling.finding {
        None | Some(Finding::Unflushed) => false,
        Some(Finding::NoPrompt) => ruling.step > played.opening,
        Some(_) => true,
    };
    let mut two_player_games =
        (games.iter().zip(&rulings)).filter(|(played, _)| two_people(played));
    if two_player_games.all(goes_wrong) && opening::is_a_question(&between_people, &reader) {
        for (played, ruling) in games.iter().zip(&mut rulings) {
            if two_people(played) && played.transcript.waits_after(played.opening) {
                let question = crash::question(&played.transcript, played.opening);
                *ruling = Ruling::new(played.opening, Some(question));
            }
        }
    }
    for (played, ruling) in games.iter().zip(&mut rulings) {
        if ruling.finding.is_some()
            && let Some(cause) = opening::ignores_the_setup(played, &reader)
        {
            *ruling = Ruling::new(0, Some(cause));
        }
    }
    diagnose::reconcile(&mut rulings);
    rulings
}

/// The ruling on a game whose words cannot be read: only a crash or a limit counts against it.
pub fn unrefereed(played: &ScenarioRun) -> Ruling {
    let game = &played.transcript;
    let step = game.last_step();
    let finding = crash::limit_hit(game, step).or_else(|| crash::at_step(game, step, true));
    Ruling::new(step, finding)
}
